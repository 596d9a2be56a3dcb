#pragma once

#include "chess/coach/review.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::coach::test {

using namespace chess::test;

inline const std::atomic<bool> never_stop = false;
inline constexpr Effort quick{.nodes = 4000, .threads = 1};

/// Black's third move allows mate in one.
inline constexpr std::string_view scholars_mate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7";

inline Review reviewed(const Game& game) {
    return review_game(game, quick, never_stop).value();
}

inline Evaluation mate_by(Color side, int moves) {
    return evaluation_of({.mate_in = moves}, side);
}

}  // namespace parlor::chess::coach::test
