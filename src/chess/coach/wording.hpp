#pragma once

#include <span>
#include <string>

#include "chess/coach/explanation.hpp"

namespace parlor::chess::coach {

/// Legal moves from `position`, numbered: "12... Nf6 13. Bg5".
std::string line_text(Position position, std::span<const Move> line);

/// The key move in SAN. `position` is the one before the bad move.
std::string key_san(const Position& position, const Explanation& explanation);

/// One English sentence. `position` is the one before the bad move.
std::string sentence(const Position& position, const Explanation& explanation);

}  // namespace parlor::chess::coach
