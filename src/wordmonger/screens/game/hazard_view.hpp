#pragma once

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// A tile's `Condition`, as the front ends know it. The two are in the same order.
PARLOR_ENUM(Hazard, Plain, Bomb, Locked, Cracked)

}  // namespace parlor::wordmonger
