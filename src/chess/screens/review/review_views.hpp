#pragma once

#include "chess/screens/board/board_views.hpp"

namespace parlor::chess {

/// What the coach has to say. It can be a block.
struct CoachRemark {
    std::string title;
    std::string text;
    /// Whether it passes judgement. If so, it has the colour of `grade`.
    bool graded = false;
    MoveGrade grade = MoveGrade::Sound;
    /// How people fare in the position. It follows the text, in smaller type, where there is room.
    std::string aside;

    PARLOR_FIELDS(CoachRemark, title, text, graded, grade, aside)
};

struct GraphMark {
    int ply = 0;
    MoveGrade grade = MoveGrade::Sound;

    PARLOR_FIELDS(GraphMark, ply, grade)
};

/// White's winning chances through a game, with a mark for each mistake. It sends `Choose` with a ply.
struct EvaluationGraph {
    std::string key;
    std::string label;
    /// By ply, from 0 to 1. Empty until the first results.
    std::vector<double> shares;
    std::vector<GraphMark> marks;
    /// -1 for none.
    int shown_ply = 0;
    /// While the analysis runs.
    std::optional<ui::ProgressBlock> progress;

    PARLOR_FIELDS(EvaluationGraph, key, label, shares, marks, shown_ply, progress)
};

/// One of the moves that decided a game, as a block.
struct ReviewMoment {
    ChessBoard board;
    CoachRemark remark;
    std::vector<ui::Control> buttons;

    PARLOR_FIELDS(ReviewMoment, board, remark, buttons)
};

}  // namespace parlor::chess
