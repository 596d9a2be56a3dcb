#pragma once

#include <string>

#include "chess/screens/board/board_views.hpp"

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

/// An opened game, move by move. A `KeyPress` on "steps" moves through it.
struct GameViewer {
    ChessBoard board;
    /// The event, the date and the result.
    std::string occasion;
    std::string shown_move;
    std::string comment;
    /// Absent for a position alone, which has no use for the four steps either.
    std::optional<MoveHistory> moves;
    ui::Control to_start;
    ui::Control back;
    ui::Control forward;
    ui::Control to_end;
    std::vector<ui::Control> buttons;

    PARLOR_FIELDS(GameViewer, board, occasion, shown_move, comment, moves, to_start, back, forward, to_end,
                  buttons)
};

}  // namespace parlor::chess
