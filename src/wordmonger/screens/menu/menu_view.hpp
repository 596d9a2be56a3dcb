#pragma once

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// A column of blocks under the game's banner, or beside it in a wide window.
struct WordMongerMenuView {
    ui::Blocks blocks;

    PARLOR_FIELDS(WordMongerMenuView, blocks)
};

}  // namespace parlor::wordmonger
