#pragma once

#include <cstddef>
#include <cstdint>

#include "chess/coach/analyst.hpp"
#include "chess/coach/dossier.hpp"

namespace parlor::chess::coach {

/// Gives the rival of a move the hindsight that the move itself has had, by playing it out with `nodes` a
/// ply. If it falls, the next best gets its turn. The move must have been tried.
void hear_appeal(Analyst& analyst, const Game& game, std::size_t ply, std::uint64_t nodes,
                 Evidence& evidence);

}  // namespace parlor::chess::coach
