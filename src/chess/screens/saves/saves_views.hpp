#pragma once

#include "chess/screens/board/board_views.hpp"
#include "screens/block_views.hpp"

namespace parlor::chess {

/// One save. Pressing it loads it, and its name is that control's label.
struct SaveRow {
    ui::Control load;
    ui::Control removal;
    bool autosave = false;
    /// Nothing if the save cannot be read.
    std::optional<ChessBoard> board;
    std::string opponent;
    std::string progress;
    std::string date;

    PARLOR_FIELDS(SaveRow, load, removal, autosave, board, opponent, progress, date)
};

}  // namespace parlor::chess
