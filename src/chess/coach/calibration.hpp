#pragma once

#include "chess/coach/evaluation.hpp"
#include "chess/engine/search.hpp"

namespace parlor::chess::coach {

/// The engine's centipawns, on the scale that Win% expects. It makes too little of a small lead with many
/// pieces on the board, far too much of one with few, and too much of the difference between one clear win
/// and another. docs/development/review.md says how the numbers were fitted.
Evaluation calibrated(const SearchResult& found, const Position& position);

}  // namespace parlor::chess::coach
