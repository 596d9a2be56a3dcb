#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "base/fields.hpp"
#include "chess/engine/search.hpp"

namespace parlor::chess::coach {

/// Stands for any forced mate, and is beyond every other evaluation.
inline constexpr int mate_centipawns = 10'000;

/// The plies that an analysis keeps of its line.
inline constexpr std::size_t longest_line = 16;

/// How good a position is for White.
struct Evaluation {
    int centipawns = 0;  ///< plus or minus `mate_centipawns` when there is a mate
    /// The moves that the winning side needs, or 0 once it has mated. `centipawns` says which side that is.
    std::optional<int> mate_in{};

    int centipawns_for(Color side) const { return side == Color::White ? centipawns : -centipawns; }
    bool is_mate_by(Color side) const { return mate_in && centipawns_for(side) > 0; }

    PARLOR_FIELDS(Evaluation, centipawns, mate_in)
};

/// A move's chance with people of each of the human model's learnt ratings, out of `human::certainty`.
using Popularity = std::vector<int>;

/// What the human model expects in a position.
struct People {
    Popularity played{};
    /// The rest are known only where the move that was played is marked.
    Popularity best{};
    /// About as good as the best move, and much more likely to be found.
    std::optional<Move> easier{};

    PARLOR_FIELDS(People, played, best, easier)
};

/// What the engine makes of one position.
struct Analysis {
    Evaluation evaluation{};
    std::vector<Move> line{};  ///< the best play for both sides; empty only where the game is over
    /// What the second best move is worth. It is known only where the review needs it.
    std::optional<Evaluation> runner_up{};
    /// What the other side would play if it could move now. Known likewise, and only if it would do harm.
    std::optional<Move> threat{};
    /// Nothing where there was no choice, and in what 0.1.0 stored.
    std::optional<People> people{};
    /// The game's move is marked, but the searches do not firmly agree that it is worse than `line`.
    bool is_unsure = false;

    PARLOR_FIELDS(Analysis, evaluation, line, runner_up, threat, people, is_unsure)
};

std::vector<Evaluation> evaluations_of(std::span<const Analysis> analyses);

/// A search's score for `mover`, seen from White's side.
Evaluation evaluation_of(const Score& score, Color mover);

/// Whether `side` would rather have `a` than `b`. It likes to mate soon, and to be mated late.
bool prefers(Color side, const Evaluation& a, const Evaluation& b);

/// The analysis of the position in which `mover` plays `move`, if that is the best move and leads to `after`.
Analysis preceded_by(Move move, Color mover, const Analysis& after);

}  // namespace parlor::chess::coach
