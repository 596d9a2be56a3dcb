#pragma once

#include "screens/block_views.hpp"

namespace parlor {

struct LauncherView {
    /// One for each game, in that game's own look.
    ui::Blocks cards;
    std::vector<ui::Control> links;
    /// In a browser, how the site stands, such as "ready to play offline".
    std::string status;

    PARLOR_FIELDS(LauncherView, cards, links, status)
};

}  // namespace parlor
