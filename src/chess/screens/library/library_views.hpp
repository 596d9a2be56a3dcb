#pragma once

#include <string>

#include "screens/block_views.hpp"

namespace parlor::chess {

/// One game of a file. The control's label is who played, and its detail is when, or why the game cannot be
/// read.
struct PgnGameRow {
    ui::Control control;
    std::string number;
    std::string result;
    bool faulty = false;

    PARLOR_FIELDS(PgnGameRow, control, number, result, faulty)
};

}  // namespace parlor::chess
