#pragma once

#include <chrono>

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include "platform/settings.hpp"
#include "synth/mixer.hpp"

namespace parlor {

/// What should be heard: it gives the mixer its music, cues and volumes. It is silent until a `Speaker`
/// plays that mixer.
class Sound : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the application")
    Q_PROPERTY(int music READ music WRITE setMusic NOTIFY musicChanged)

public:
    static constexpr int sample_rate_hz = 48000;

    explicit Sound(const Settings& settings);

    synth::Mixer& mixer() { return mixer_; }

    /// `delay` lets a cue wait for the animation that it belongs to.
    void play(const synth::Recipe& cue, std::chrono::milliseconds delay = {}, int semitones = 0);
    Q_INVOKABLE void playButton();
    Q_INVOKABLE void playScrollClick();

    /// A `synth::Piece`, which the kit's `Page.Music` follows.
    int music() const { return static_cast<int>(piece_); }
    void setMusic(int piece);

signals:
    void musicChanged();
    /// A cue went to the mixer, under its recipe's name.
    void played(const QString& cue);

private:
    void follow_volumes();

    const Settings& settings_;
    synth::Mixer mixer_{sample_rate_hz};
    synth::Piece piece_ = synth::Piece::Menu;
    QTimer after_fanfare_;
    QElapsedTimer since_scroll_click_;
};

}  // namespace parlor
