#pragma once

// The ways in which a line wins material. Each needs the pattern on the board, the capture that it leads to
// in the line, and a gain that lasts.

#include <optional>

#include "chess/coach/explanation.hpp"
#include "chess/coach/material.hpp"

namespace parlor::chess::coach {

// These three read a line that starts with the bad move and goes on with its punishment.
std::optional<Explanation> find_hanging_piece(const Ledger& line);
std::optional<Explanation> find_fork(const Ledger& line);
std::optional<Explanation> find_pin(const Ledger& line);

/// Reads a line that starts with the better move.
std::optional<Explanation> find_material_win(const Ledger& line);

}  // namespace parlor::chess::coach
