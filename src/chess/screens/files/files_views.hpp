#pragma once

#include <string>

#include "screens/block_views.hpp"

namespace parlor::chess {

/// One game of a file or of the library. The control's label is who played, and its detail is when, or why
/// the game cannot be read.
struct PgnGameRow {
    ui::Control control;
    std::string number;
    std::string result;
    bool faulty = false;
    /// It has a box, which is ticked if the control is chosen.
    bool selectable = false;

    PARLOR_FIELDS(PgnGameRow, control, number, result, faulty, selectable)
};

}  // namespace parlor::chess
