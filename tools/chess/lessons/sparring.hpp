#pragma once

#include <iosfwd>
#include <span>

#include "chess/learn/endgames/drill.hpp"
#include "tools/chess/engine_match.hpp"

namespace parlor::chess::tools {

/// Has an outside engine play each start of each drill against the referee, and prints how it went. Returns
/// how many it failed.
Result<int> spar(std::span<const learn::Drill> drills, const Contestant& learner, std::uint64_t referee_nodes,
                 std::ostream& out);

}  // namespace parlor::chess::tools
