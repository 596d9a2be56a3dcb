#pragma once

#include "screens/block_views.hpp"

namespace parlor::chess {

/// Chess in the launcher. The control's detail is what is in progress.
struct ChessCard {
    ui::Control control;

    PARLOR_FIELDS(ChessCard, control)
};

}  // namespace parlor::chess
