#pragma once

// Plays the other side of a drill, and says whether the learner still has the result.

#include <atomic>
#include <optional>
#include <span>

#include "base/fields.hpp"
#include "base/parallel.hpp"
#include "chess/learn/endgames/drill.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::learn {

inline constexpr std::uint64_t referee_nodes = 300'000;
/// The moves for which a draw must be held, if it is not drawn by the rules sooner.
inline constexpr int moves_to_hold = 15;

/// The engine is exact in some endings only. Where it cannot tell, the referee does not claim to.
enum class Standing { Kept, Unclear, Slipped };

struct Ruling {
    Standing standing = Standing::Kept;
    /// The drill is passed.
    bool achieved = false;
    /// The best answer to the learner's move, unless that ended the game.
    std::optional<Move> reply{};
    /// What the learner should have played, if the result has slipped and the engine sees a way to keep it.
    std::optional<Move> better{};

    PARLOR_FIELDS(Ruling, standing, achieved, reply, better)
};

/// `game` starts at the drill's start, and ends with the learner's move. It blocks.
Ruling rule_on(Aim aim, const Game& game, std::uint64_t nodes, const std::atomic<bool>& stop,
               const Workers& workers = {});

/// The learner's moves, from 0, among which the result slipped.
struct Slip {
    int first;
    int last;
};

/// `standings` has one for each of the learner's moves, and the last is `Slipped`.
Slip slip_in(std::span<const Standing> standings);

}  // namespace parlor::chess::learn
