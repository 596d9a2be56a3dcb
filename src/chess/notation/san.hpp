#pragma once

#include <string>

#include "chess/rules/position.hpp"

namespace parlor::chess {

/// A legal move in Standard Algebraic Notation, such as "Nbd7", "exd8=Q+" or "O-O".
/// `read_move` reads it back. `null_move` is "--".
std::string to_san(const Position& position, Move move);

}  // namespace parlor::chess
