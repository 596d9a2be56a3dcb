#pragma once

#include "wordmonger/rules/journey/plan.hpp"
#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Closes the cells that are outside the shape.
void give_shape(Board& board, Shape shape);

/// Deals the journey's board that the state's terms and seed name.
void deal_board(Outcome& now);

}  // namespace parlor::wordmonger
