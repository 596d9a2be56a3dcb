#pragma once

// A board, and what goes with one. Columns and rows count from the top left corner as it is drawn.

#include "screens/block_views.hpp"

namespace parlor::chess {

struct ChessPiece {
    /// The same at every ply of a game.
    int key = 0;
    std::string art;
    bool white = false;
    /// Waits for another piece to land first, as a rook does for its king.
    bool follows = false;
    int column = 0;
    int row = 0;
    bool captured = false;
    /// Upside down, for a player who sits opposite.
    bool turned = false;
    /// Being dragged, so that only a trace of it stays on its square.
    bool lifted = false;

    PARLOR_FIELDS(ChessPiece, key, art, white, follows, column, row, captured, turned, lifted)
};

/// The colour laid over a square. `GoodMove` and `BadMove` are a last move that has been judged.
PARLOR_ENUM(SquareTint, None, LastMove, GoodMove, BadMove, Selected, Premove)

/// Whether the selected piece can go to a square.
PARLOR_ENUM(SquareReach, None, Move, Capture)

/// The king of the side to move. Its square flashes when a move is refused because of check.
PARLOR_ENUM(KingState, Absent, Safe, Checked)

struct ChessSquare {
    /// 0 for a1, to 63 for h8.
    int key = 0;
    /// "e2"
    std::string name;
    /// "e2, white pawn", and "legal move". Empty unless the board is explorable.
    std::string spoken;
    std::string detail;
    int column = 0;
    int row = 0;
    /// The coordinates that are written on it.
    std::string file_label;
    std::string rank_label;
    SquareTint tint = SquareTint::None;
    SquareReach reach = SquareReach::None;
    KingState king = KingState::Absent;
    /// Has a hint's frame.
    bool framed = false;

    PARLOR_FIELDS(ChessSquare, key, name, spoken, detail, column, row, file_label, rank_label, tint, reach,
                  king, framed)
};

/// The first four are in the order of `study::Pen`. The others are for an engine's first line, and for the
/// rest.
PARLOR_ENUM(ArrowInk, Green, Red, Yellow, Blue, Best, Faint)

/// One that ends where it starts is a circle.
struct ChessArrow {
    /// Such as "hintArrow". Unique on its board.
    std::string key;
    /// Empty if a screen reader need not know of it.
    std::string spoken;
    int from_column = 0;
    int from_row = 0;
    int to_column = 0;
    int to_row = 0;
    /// Red and slender, for a threat or a bad move, where the usual one is broad and has its ink.
    bool attack = false;
    ArrowInk ink = ArrowInk::Green;

    PARLOR_FIELDS(ChessArrow, key, spoken, from_column, from_row, to_column, to_row, attack, ink)
};

/// The first four are in the order of `MoveVerdict`. `Right` is a move that is praised, or the answer to a
/// puzzle.
PARLOR_ENUM(MoveGrade, Sound, Inaccuracy, Mistake, Blunder, Right, Book)

/// A mark such as ?? in the corner of a square.
struct ChessBadge {
    int column = 0;
    int row = 0;
    std::string text;
    MoveGrade grade = MoveGrade::Sound;

    PARLOR_FIELDS(ChessBadge, column, row, text, grade)
};

/// The piece under the pointer during a drag.
struct DraggedPiece {
    std::string art;
    bool turned = false;

    PARLOR_FIELDS(DraggedPiece, art, turned)
};

/// The colours of the flat board.
PARLOR_ENUM(BoardColours, Wood, Meadow, Sea)

/// `draw_board` makes one. Any of them can be a block, and is then drawn as large as it fits.
struct ChessBoard {
    std::string key;
    /// Its name for a screen reader, or empty.
    std::string spoken;
    bool metal = false;
    BoardColours colours = BoardColours::Wood;
    /// Whether a screen reader sees each square.
    bool explorable = false;
    /// All 64 if it is explorable, and otherwise only those with something on them other than a piece.
    std::vector<ChessSquare> squares;
    std::vector<ChessPiece> pieces;
    std::vector<ChessArrow> arrows;
    std::optional<ChessBadge> badge;
    /// The key of the square that has the keyboard, or -1.
    int cursor = -1;
    /// After `pieces`, so that a piece that is dropped moves while the drag lasts, and does not slide.
    std::optional<DraggedPiece> dragged;

    PARLOR_FIELDS(ChessBoard, key, spoken, metal, colours, explorable, squares, pieces, arrows, badge, cursor,
                  dragged)
};

/// An effect: the board shakes, and the king's square flashes if check was the reason.
struct MoveRefused {
    bool for_check = false;

    PARLOR_FIELDS(MoveRefused, for_check)
};

/// The field for a typed move. Its `warning` is why the last one was not played.
struct MoveEntry {
    ui::FieldBlock field;
    ui::Control play;
    ui::Control dismiss;

    PARLOR_FIELDS(MoveEntry, field, play, dismiss)
};

struct ListedMove {
    /// Such as "Nf3 ?!". Empty if the game has no such move.
    std::string text;
    /// How many plies have been played once this one has.
    int ply = 0;
    MoveGrade grade = MoveGrade::Sound;

    PARLOR_FIELDS(ListedMove, text, ply, grade)
};

/// White's move and Black's reply.
struct MovePair {
    int key = 0;
    /// "12" for a column, and "12." or "12…" for running text.
    std::string number;
    std::string lead_in;
    ListedMove white;
    ListedMove black;

    PARLOR_FIELDS(MovePair, key, number, lead_in, white, black)
};

/// A game's moves, for a list or a strip. Choosing a move sends `Choose` with its ply.
struct MoveHistory {
    std::string key;
    std::string label;
    std::string empty_text;
    std::vector<MovePair> pairs;
    /// The move that the board shows, and the place of its pair.
    int shown_ply = 0;
    int shown_pair = 0;

    PARLOR_FIELDS(MoveHistory, key, label, empty_text, pairs, shown_ply, shown_pair)
};

/// A line of moves between the buttons that step through it.
struct MoveSteps {
    MoveHistory moves;
    ui::Control back;
    ui::Control forward;

    PARLOR_FIELDS(MoveSteps, moves, back, forward)
};

}  // namespace parlor::chess
