#pragma once

#include <optional>

#include "chess/coach/evaluation.hpp"
#include "chess/engine/strong/engine.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::tools {

/// The points of Win% by which each of the solver's moves must beat the second best.
inline constexpr double one_answer_gap = 35;

struct Proof {
    /// The opponent's move, and the solution.
    Game line;
    /// The solver saves the game, and does not win it.
    bool defends = false;
};

/// Finds the puzzle in a position, with the strong engine.
class Prover {
public:
    /// `line` is the opponent's move alone. A move is the one answer if it is `least_gap` ahead after a
    /// search of `nodes`. The solution must mate, win material, or be the only defence.
    std::optional<Proof> find(Game line, std::uint64_t nodes, double least_gap);

    /// Whether each of the solver's moves is still the one answer at this effort.
    bool confirm(const Proof& proof, std::uint64_t nodes, double least_gap);

private:
    struct Choice {
        std::vector<Move> line;
        /// The solver's Win% with it, and with the second best move.
        double best = 0;
        double second = 0;
    };

    /// Nothing if there is only one legal move.
    std::optional<Choice> choice_at(const Game& line, std::uint64_t nodes);

    strong::Engine engine_{{.hash_megabytes = 8}};
};

}  // namespace parlor::chess::tools
