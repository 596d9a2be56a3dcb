#pragma once

#include "screens/block_views.hpp"

namespace parlor {

struct LauncherView {
    /// One for each game, in that game's own look.
    ui::Blocks cards;
    std::vector<ui::Control> links;

    PARLOR_FIELDS(LauncherView, cards, links)
};

}  // namespace parlor
