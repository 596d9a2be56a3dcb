#pragma once

#include "chess/screens/review/review_views.hpp"

namespace parlor::chess {

/// How near a puzzle is to being mastered, and once it has been tried, when it comes back.
struct PuzzleMastery {
    int streak = 0;
    int needed = 0;
    std::string text;

    PARLOR_FIELDS(PuzzleMastery, streak, needed, text)
};

struct PuzzlePage {
    ChessBoard board;
    /// Whether the board waits for a move.
    bool asking = false;
    /// "2 of 5", and how much of the round is done, from 0 to 1.
    std::string number;
    double done = 0;
    /// "you have white", and that side's king.
    std::string side;
    std::string king_art;
    bool white = false;
    CoachRemark remark;
    PuzzleMastery mastery;
    /// While finished games are being searched for more puzzles.
    std::optional<ui::ProgressBlock> search;
    /// Where all the player's puzzles stand.
    std::vector<ui::Figure> figures;
    std::optional<ui::Control> retry;
    std::optional<ui::Control> hint;
    std::optional<ui::Control> answer;
    ui::Control next;
    std::optional<ui::Control> type_move;
    /// Takes the place of the buttons.
    std::optional<MoveEntry> entry;

    PARLOR_FIELDS(PuzzlePage, board, asking, number, done, side, king_art, white, remark, mastery, search,
                  figures, retry, hint, answer, next, type_move, entry)
};

/// Practice with no puzzle on the board: none yet, none due, or games still being searched for some.
struct PracticeSummary {
    ui::PictureBlock picture;
    std::string warning;
    std::optional<ui::ProgressBlock> search;
    std::vector<ui::Figure> figures;
    std::vector<ui::Control> buttons;

    PARLOR_FIELDS(PracticeSummary, picture, warning, search, figures, buttons)
};

/// An effect: the puzzle has moved on, and the keyboard goes to the board, or else to the way forward.
struct PuzzleMovedOn {
    PARLOR_FIELDS(PuzzleMovedOn)
};

}  // namespace parlor::chess
