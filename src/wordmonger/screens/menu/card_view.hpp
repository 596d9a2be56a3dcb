#pragma once

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// WordMonger in the launcher. The control's detail is what is in progress.
struct WordMongerCard {
    ui::Control control;

    PARLOR_FIELDS(WordMongerCard, control)
};

}  // namespace parlor::wordmonger
