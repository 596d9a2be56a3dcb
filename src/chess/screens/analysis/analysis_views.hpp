#pragma once

#include "chess/screens/board/board_views.hpp"
#include "chess/screens/review/review_views.hpp"

namespace parlor::chess {

struct EvaluationBar {
    /// White's winning chances, from 0 to 1.
    double share = 0.5;
    bool flipped = false;
    /// "evaluation +0.4"
    std::string spoken;

    PARLOR_FIELDS(EvaluationBar, share, flipped, spoken)
};

/// The control's label is its moves.
struct EngineLine {
    ui::Control control;
    std::string score;
    bool white_leads = true;
    /// Only the first has it.
    std::string depth;

    PARLOR_FIELDS(EngineLine, control, score, white_leads, depth)
};

struct EngineLines {
    std::vector<EngineLine> lines;

    PARLOR_FIELDS(EngineLines, lines)
};

/// A move of the explorer. The control's label is the move, and its detail is the rest in words.
struct ExplorerRow {
    ui::Control control;
    /// The opening that it leads to, or that it is in the book.
    std::string name;
    /// How the player has fared after it.
    std::string record;
    /// How many people would play it, from 0 to 1, and in words.
    double share = 0;
    std::string share_text;

    PARLOR_FIELDS(ExplorerRow, control, name, record, share, share_text)
};

struct TreeMove {
    /// To send with `Choose`.
    int key = 0;
    /// Such as "12… Nf6 ?!".
    std::string text;
    MoveGrade grade = MoveGrade::Sound;

    PARLOR_FIELDS(TreeMove, key, text, grade)
};

/// A run of moves, and then any comment on the last.
struct TreeRow {
    int key = 0;
    /// 0 for the main line.
    int depth = 0;
    std::string preface;
    std::vector<TreeMove> moves;
    std::string comment;

    PARLOR_FIELDS(TreeRow, key, depth, preface, moves, comment)
};

/// A game with its side lines. Of a very large one it has the part around the move on the board.
struct MoveOutline {
    std::string key;
    std::string label;
    std::string empty_text;
    std::vector<TreeRow> rows;
    int shown = 0;

    PARLOR_FIELDS(MoveOutline, key, label, empty_text, rows, shown)
};

/// Options shown by their icons, on a board's light colour.
struct PiecePalette {
    std::string label;
    std::vector<ui::Control> options;

    PARLOR_FIELDS(PiecePalette, label, options)
};

/// A board that takes input, with blocks beside it or under it.
struct BoardPage {
    ChessBoard board;
    std::optional<EvaluationBar> bar;
    /// Icons beside the title.
    std::vector<ui::Control> tools;
    ui::Blocks blocks;
    /// It follows the blocks where the window is wide, or if `lists_moves`.
    std::optional<MoveOutline> outline;
    bool lists_moves = false;
    /// If it is there, a `KeyPress` on "steps" moves through the game.
    std::optional<MoveSteps> steps;
    std::vector<ui::Control> buttons;
    /// Takes the place of the buttons.
    std::optional<MoveEntry> entry;
    /// The board takes the keyboard whenever this turns true.
    bool wants_move = false;

    PARLOR_FIELDS(BoardPage, board, bar, tools, blocks, outline, lists_moves, steps, buttons, entry,
                  wants_move)
};

}  // namespace parlor::chess
