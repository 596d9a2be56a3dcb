#pragma once

#include "chess/engine/level.hpp"
#include "chess/engine/strong/handicap.hpp"

namespace parlor::chess {

/// What makes the strong engine play at `elo`, which is brought within `min_elo` and `max_elo`.
strong::Handicap handicap_for(Elo elo);

}  // namespace parlor::chess
