#pragma once

#include <chrono>

#include "chess/rules/position.hpp"
#include "chess/sound/cues.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

/// Whether there are trays beside the board for captured pieces.
enum class Jails { Shown, Hidden };

/// Before the cue for a right or wrong answer, so that the piece is heard to land first.
inline constexpr std::chrono::milliseconds verdict_delay{260};

/// Plays a legal move's cues, each timed to the animation that it belongs to. A move `by_computer` gets the
/// bad form of a cue that has two.
void sound_move(ui::Effects& effects, const Position& before, Move move, bool by_computer,
                Jails jails = Jails::Shown);

/// Plays the cues, and tells a screen reader all that the move does.
void announce_move(ui::Context& context, const Position& before, Move move, bool by_computer,
                   Jails jails = Jails::Shown);

}  // namespace parlor::chess
