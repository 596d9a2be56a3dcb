#include "platform/sound.hpp"

#include <QGuiApplication>

#include "synth/control_cues.hpp"

namespace parlor {
namespace {

/// The piece for an ending waits this long, so as not to clash with the game's own fanfare.
constexpr std::chrono::milliseconds fanfare_time(3200);
constexpr qint64 least_scroll_click_gap_ms = 60;

}  // namespace

Sound::Sound(const Settings& settings) : settings_(settings) {
    after_fanfare_.setSingleShot(true);
    connect(&after_fanfare_, &QTimer::timeout, this,
            [this] { mixer_.set_music(piece_, synth::Piece::Menu); });
    connect(&settings_, &Settings::changed, this, &Sound::follow_volumes);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &Sound::follow_volumes);
    follow_volumes();
    since_scroll_click_.start();
    // Reading a score can wait until the window is up.
    QTimer::singleShot(0, this, [this] { mixer_.set_music(piece_); });
}

void Sound::play(const synth::Recipe& cue, std::chrono::milliseconds delay, int semitones) {
    if (delay.count() > 0) {
        QTimer::singleShot(delay, this, [this, cue, semitones] { play(cue, {}, semitones); });
    } else if (const auto started = mixer_.play(cue, semitones)) {
        emit played(QString::fromUtf8(cue.name));
    } else {
        qWarning("A sound could not be played: %s", started.error().message.c_str());
    }
}

void Sound::playButton() {
    play(recipe(synth::ControlCue::Button));
}

void Sound::playScrollClick() {
    if (since_scroll_click_.hasExpired(least_scroll_click_gap_ms)) {
        since_scroll_click_.start();
        play(recipe(synth::ControlCue::ScrollClick));
    }
}

void Sound::setMusic(int piece) {
    if (piece == music() || piece < 0 || piece >= synth::piece_count) {
        return;
    }
    piece_ = static_cast<synth::Piece>(piece);
    if (loops(piece_)) {
        after_fanfare_.stop();
        mixer_.set_music(piece_);
    } else {
        mixer_.set_music(std::nullopt);
        after_fanfare_.start(fanfare_time);
    }
    emit musicChanged();
}

void Sound::follow_volumes() {
    const Qt::ApplicationState state = QGuiApplication::applicationState();
    const bool away = state == Qt::ApplicationSuspended || state == Qt::ApplicationHidden;
    mixer_.set_music_volume(away ? 0 : static_cast<float>(settings_.musicVolume()) / 100);
    mixer_.set_effects_volume(static_cast<float>(settings_.effectsVolume()) / 100);
}

}  // namespace parlor
