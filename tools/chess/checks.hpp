#pragma once

// Checks of Parlor's play against a strong engine. Each prints its findings and says whether all was well.

#include <array>
#include <cstdint>
#include <iosfwd>

#include "tools/chess/engine_match.hpp"

namespace parlor::chess::tools {

/// Whether `judge` rates the end of every book line within `limit_centipawns` of level.
Result<bool> check_book(const Contestant& judge, int limit_centipawns, std::ostream& out);

/// Whether the first contestant mates the second's bare king from `starts` random positions with a queen,
/// and as many with a rook.
Result<bool> check_endings(const std::array<Contestant, 2>& contestants, int starts, std::uint64_t seed,
                           std::ostream& out);

}  // namespace parlor::chess::tools
