#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "base/result.hpp"
#include "synth/block.hpp"
#include "synth/jukebox.hpp"
#include "synth/limiter.hpp"
#include "synth/music.hpp"
#include "synth/recipe.hpp"
#include "synth/reverb.hpp"
#include "synth/voice.hpp"

namespace parlor::synth {

/// Makes all of the app's sound as it is needed. One thread calls `render`; any thread may call the rest.
class Mixer {
public:
    /// `sample_rate` is in hertz, and positive.
    explicit Mixer(int sample_rate);

    /// Fills `samples` with left and right in turn, each inside (-1, 1). Any length will do, and the sound
    /// does not depend on how it is cut up. It never waits and never allocates.
    void render(std::span<float> samples);

    /// Starts a cue, raised by `semitones`. Fails only if the recipe is faulty. A cue is dropped when
    /// hundreds of notes are already waiting, as they are if nothing calls `render`.
    Result<void> play(const Recipe& recipe, int semitones = 0);
    /// Ends every cue that is sounding or waiting: for a pause, or a device that has just come back.
    void stop_cues();

    /// Cross-fades to `piece`, or to silence. A loop that is already playing carries on; a piece that does
    /// not loop is followed by `then`.
    void set_music(std::optional<Piece> piece, std::optional<Piece> then = std::nullopt);

    /// Slider positions from 0 (silent) to 1, where both start. Others are clamped.
    void set_music_volume(float volume);
    void set_effects_volume(float volume);

    /// True when `render` would give only silence until the next command, so the device may be stopped.
    /// Music at volume 0 counts as silence.
    bool idle() const;

private:
    struct Orders {
        std::vector<Note> notes;
        std::optional<Programme> programme;
        float music_gain = 1;
        float effects_gain = 1;
        bool stop_cues = false;
        bool fresh = false;
    };

    template <class Change>
    void order(Change change);
    void take_orders();
    void mix_block();
    void add_music();
    void add_cues();

    mutable std::mutex orders_mutex_;
    Orders orders_;
    std::atomic<bool> silent_ = true;

    // The rest belongs to the thread that renders.
    float block_s_;
    Jukebox jukebox_;
    Ensemble cues_;
    /// Each note's `start_s` counts down to its start.
    std::vector<Note> due_notes_;
    float music_target_ = 1;
    float effects_target_ = 1;
    Ramp music_gain_{1, 1};
    Ramp effects_gain_{1, 1};
    Reverb reverb_;
    Limiter limiter_;
    Bus block_;
    int samples_given_ = 2 * block_frames;
};

}  // namespace parlor::synth
