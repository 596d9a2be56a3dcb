#pragma once

#include "chess/rules/board.hpp"
#include "chess/screens/analysis/analysis_views.hpp"
#include "screens/context.hpp"
#include "screens/controls.hpp"

namespace parlor::chess::study {

/// The position editor's board and palette. With a piece chosen, a tap puts it down or takes it off again.
/// With the hand, pieces are carried anywhere, or off the board.
class SetupBoard {
public:
    SetupBoard(ui::Context& context, Board& board, ui::Handler on_change)
        : context_(context), board_(board), on_change_(std::move(on_change)) {}

    ChessBoard view(ui::Controls& controls, bool flipped);
    PiecePalette palette(ui::Controls& controls);

private:
    void take_pointer(const input::Pointer& pointer, bool flipped);
    void activate(Square square);
    void carry_to(std::optional<Square> square);
    void put(Square square, std::optional<Piece> piece);

    ui::Context& context_;
    Board& board_;
    ui::Handler on_change_;
    bool uses_hand_ = true;
    /// Nothing for the eraser.
    std::optional<Piece> brush_;
    std::optional<Square> held_;
    bool pressed_ = false;
    bool dragging_ = false;
    Square cursor_ = Square::E2;
};

}  // namespace parlor::chess::study
