#pragma once

#include <cstdint>
#include <iosfwd>

namespace parlor::chess::tools {

/// Speaks just enough UCI for a match, and answers every "go" with a legal move drawn at random.
void run_random_mover(std::istream& in, std::ostream& out, std::uint64_t seed);

}  // namespace parlor::chess::tools
