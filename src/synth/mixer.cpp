#include "synth/mixer.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace parlor::synth {
namespace {

constexpr std::size_t most_due_notes = 512;
/// The time that a volume takes to cross its whole range.
constexpr float volume_glide_s = 0.08F;

/// Squared, so that a slider's travel sounds even. NaN counts as silence.
float gain_from_volume(float volume) {
    return volume > 0 ? std::min(volume * volume, 1.0F) : 0;
}

void append_if_room(std::vector<Note>& notes, const std::vector<Note>& more) {
    if (notes.size() + more.size() <= most_due_notes) {
        notes.insert(notes.end(), more.begin(), more.end());
    }
}

}  // namespace

Mixer::Mixer(int sample_rate)
    : block_s_(block_frames / static_cast<float>(sample_rate)),
      jukebox_(sample_rate),
      cues_(sample_rate),
      reverb_(sample_rate),
      limiter_(sample_rate) {
    orders_.notes.reserve(most_due_notes);
    due_notes_.reserve(most_due_notes);
}

template <class Change>
void Mixer::order(Change change) {
    const std::scoped_lock lock(orders_mutex_);
    change();
    orders_.fresh = true;
}

Result<void> Mixer::play(const Recipe& recipe, int semitones) {
    return arrange(recipe, semitones).map([&](const Score& score) {
        const std::scoped_lock lock(orders_mutex_);
        // A cue that nobody can hear should not wake the device.
        if (orders_.effects_gain > 0) {
            append_if_room(orders_.notes, score.notes);
            orders_.fresh = true;
        }
    });
}

void Mixer::stop_cues() {
    order([&] {
        orders_.notes.clear();
        orders_.stop_cues = true;
    });
}

void Mixer::set_music(std::optional<Piece> piece, std::optional<Piece> then) {
    order([&] { orders_.programme = Programme{piece, then}; });
}

void Mixer::set_music_volume(float volume) {
    order([&] { orders_.music_gain = gain_from_volume(volume); });
}

void Mixer::set_effects_volume(float volume) {
    order([&] { orders_.effects_gain = gain_from_volume(volume); });
}

bool Mixer::idle() const {
    const std::scoped_lock lock(orders_mutex_);
    return !orders_.fresh && silent_;
}

void Mixer::render(std::span<float> samples) {
    take_orders();
    for (float& sample : samples) {
        if (samples_given_ == 2 * block_frames) {
            mix_block();
            samples_given_ = 0;
        }
        sample = (samples_given_ % 2 == 0 ? block_.left : block_.right)[samples_given_ / 2];
        ++samples_given_;
    }
}

void Mixer::take_orders() {
    // If another thread is writing an order, it is taken at the next call rather than waited for.
    const std::unique_lock lock(orders_mutex_, std::try_to_lock);
    if (!lock || !std::exchange(orders_.fresh, false)) {
        return;
    }
    music_target_ = orders_.music_gain;
    effects_target_ = orders_.effects_gain;
    // With nothing sounding there is nothing to smooth, and music that starts muted must not be heard.
    if (silent_.exchange(false)) {
        music_gain_.to = music_target_;
        effects_gain_.to = effects_target_;
    }
    if (const auto programme = std::exchange(orders_.programme, std::nullopt)) {
        jukebox_.request(*programme);
    }
    if (std::exchange(orders_.stop_cues, false)) {
        due_notes_.clear();
        cues_.damp();
    }
    append_if_room(due_notes_, orders_.notes);
    orders_.notes.clear();
}

void Mixer::mix_block() {
    block_ = {};
    // Silence is decided before mixing, so `silent_` is true only if this block is silent too.
    const bool music_silent = jukebox_.silent() || (music_gain_.to == 0 && music_target_ == 0);
    silent_ = music_silent && due_notes_.empty() && cues_.silent() && reverb_.silent();
    add_music();
    add_cues();
    reverb_.apply(block_);
    limiter_.apply(block_);
}

void Mixer::add_music() {
    music_gain_.approach(music_target_, block_s_ / volume_glide_s);
    if (music_gain_.silent()) {
        jukebox_.skip();
        return;
    }
    Bus music;
    jukebox_.add_to(music);
    block_.add(music, music_gain_);
}

void Mixer::add_cues() {
    effects_gain_.approach(effects_target_, block_s_ / volume_glide_s);
    for (Note& note : due_notes_) {
        note.start_s -= block_s_;
        if (note.start_s < 0) {
            cues_.start(note);
        }
    }
    std::erase_if(due_notes_, [](const Note& note) { return note.start_s < 0; });
    if (!cues_.silent()) {
        Bus cues;
        cues_.add_to(cues);
        block_.add(cues, effects_gain_);
    }
}

}  // namespace parlor::synth
