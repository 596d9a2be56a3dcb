#pragma once

#include "screens/block_views.hpp"

namespace parlor::chess {

/// Chess in the launcher. The control's detail is what is in progress.
struct ChessCard {
    ui::Control control;

    PARLOR_FIELDS(ChessCard, control)
};

/// The castle, under the page's title. A touch anywhere, or any key, presses `onward`.
struct ChessTitle {
    ui::Control onward;

    PARLOR_FIELDS(ChessTitle, onward)
};

/// Blocks in front of the castle at night.
struct ChessMenu {
    ui::Blocks blocks;

    PARLOR_FIELDS(ChessMenu, blocks)
};

}  // namespace parlor::chess
