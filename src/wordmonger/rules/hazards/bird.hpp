#pragma once

#include <span>

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// The bird's centre, in thousandths of a cell from the board's left edge: 0 to 7000.
int bird_position_thousandths(const Bird& bird, const Tuning& tuning);

/// The cell of the top row that holds the bird's centre.
Cell bird_cell(const Bird& bird, const Tuning& tuning);

/// Moves the bird, which may lay its egg or leave, or runs the timer that brings it.
void tick_bird(Outcome& now);

/// Scares the bird off if a tile that slid along `line` passed through its cell.
void scare_bird_by_slide(Outcome& now, std::span<const Cell> line);

/// Scares the bird off if one of a played word's tiles flies up its column.
void scare_bird_by_word(Outcome& now, std::span<const PlacedTile> played);

/// Sends the bird away, if it is there.
void dismiss_bird(Outcome& now);

}  // namespace parlor::wordmonger
