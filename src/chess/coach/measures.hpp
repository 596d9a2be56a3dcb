#pragma once

// Win%, verdicts and accuracy: the measures that players know from Lichess. docs/development/review.md has
// the formulas.

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "chess/coach/evaluation.hpp"

namespace parlor::chess::coach {

/// From best to worst.
enum class MoveVerdict { Ok, Inaccuracy, Mistake, Blunder };

/// In the order of `MoveVerdict`.
inline constexpr std::array verdict_words{"ok", "inaccuracy", "mistake", "blunder"};

/// The points of Win% at which each verdict begins.
inline constexpr double inaccuracy_drop = 5;
inline constexpr double mistake_drop = 10;
inline constexpr double blunder_drop = 15;

std::string_view name(MoveVerdict verdict);

/// The chances, from 0 to 100, of a side that is `centipawns` ahead.
double win_percent(double centipawns);

/// The Win% points that `mover` lost by going from `before` to `after`; negative for a gain.
double win_drop(Color mover, const Evaluation& before, const Evaluation& after);

MoveVerdict verdict_on(Color mover, const Evaluation& before, const Evaluation& after);

/// From 0 to 100, for a move that lost `drop` points of Win%.
double move_accuracy(double drop);

/// From 0 to 100; nothing if `side` made no move. `evaluations` has one for each position of a game in
/// which `first_mover` began. Passes among `played` are left out.
std::optional<double> game_accuracy(std::span<const Evaluation> evaluations, Color first_mover, Color side,
                                    std::span<const Move> played = {});

}  // namespace parlor::chess::coach
