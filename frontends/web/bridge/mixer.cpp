// The mixer as plain functions of numbers, which is all that an AudioWorklet needs to call it.

#include <array>
#include <optional>

#include <emscripten/em_macros.h>

#include "app/sound_player.hpp"
#include "screens/window_views.hpp"

namespace {

constexpr int most_frames = 1024;

struct Sound {
    explicit Sound(int sample_rate) : mixer(sample_rate) {}

    parlor::synth::Mixer mixer;
    parlor::SoundPlayer player{mixer};
    std::array<char, 64> cue_name{};
    std::array<float, 2 * most_frames> samples{};
};

std::optional<Sound> sound;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void start(int sample_rate) {
    sound.emplace(sample_rate);
}

/// Where the script writes a name of up to 64 bytes before it calls `play_cue`.
EMSCRIPTEN_KEEPALIVE char* cue_name() {
    return sound->cue_name.data();
}

/// False if there is no such cue.
EMSCRIPTEN_KEEPALIVE bool play_cue(int name_bytes, int semitones) {
    return sound->player.play(parlor::ui::Cue{std::string(cue_name(), name_bytes), semitones}).has_value();
}

EMSCRIPTEN_KEEPALIVE bool set_music(int piece, int then) {
    return sound->player.play(parlor::ui::Music{piece, then}).has_value();
}

EMSCRIPTEN_KEEPALIVE bool set_volumes(int music, int effects) {
    return sound->player.play(parlor::ui::Volumes{music, effects}).has_value();
}

EMSCRIPTEN_KEEPALIVE bool idle() {
    return sound->mixer.idle();
}

/// Left and right in turn, for up to 1,024 frames.
EMSCRIPTEN_KEEPALIVE const float* render(int frames) {
    sound->mixer.render(std::span(sound->samples).first(2 * std::min(frames, most_frames)));
    return sound->samples.data();
}
}
