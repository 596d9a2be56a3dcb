#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "base/random.hpp"
#include "synth/block.hpp"
#include "synth/music.hpp"
#include "synth/score.hpp"
#include "synth/voice.hpp"

namespace parlor::synth {

/// What the music should be: a piece or silence, and what follows a piece that does not loop.
struct Programme {
    std::optional<Piece> piece;
    std::optional<Piece> then;

    bool operator==(const Programme&) const = default;
};

/// Plays the pieces, on two decks so that one can fade out while the next comes in. Not thread-safe.
class Jukebox {
public:
    explicit Jukebox(int sample_rate);

    /// A loop that is already playing carries on.
    void request(Programme programme);
    void add_to(Bus& bus);
    /// Call this in place of `add_to` while the music is off. It drops all that is sounding. A loop restarts
    /// when the music is turned on again; a piece that plays once is skipped.
    void skip();
    bool silent() const;

private:
    struct Deck {
        Ensemble ensemble;
        Programme programme;
        double time_s = 0;
        std::size_t next_note = 0;
        /// How long after its written time the next note is played.
        double lag_s = 0;
        Ramp fade;

        bool silent() const { return !programme.piece && ensemble.silent(); }
        void clear();
    };

    void change_decks();
    void start_due_notes(Deck& deck);
    void play(Deck& deck, float target, float fade_s, Bus& bus);

    float block_s_;
    std::array<Score, piece_count> scores_;
    Deck current_;
    Deck outgoing_;
    /// Waits for the outgoing deck to be free.
    std::optional<Programme> waiting_;
    Random touch_;
};

}  // namespace parlor::synth
