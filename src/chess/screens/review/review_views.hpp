#pragma once

#include "chess/screens/board/board_views.hpp"

namespace parlor::chess {

/// What the coach has to say.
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

struct SideAccuracy {
    std::string key;
    std::string value;
    /// "you", or "white".
    std::string name;
    /// What the value is, for a screen reader.
    std::string measure;
    /// The player's own side.
    bool own = false;

    PARLOR_FIELDS(SideAccuracy, key, value, name, measure, own)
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

/// A `KeyPress` on "steps" moves through the game.
struct GameReview {
    ChessBoard board;
    bool flipped = false;
    /// White's winning chances in the position shown, from 0 to 1.
    double share = 0;
    /// The player's first.
    std::vector<SideAccuracy> accuracies;
    EvaluationGraph graph;
    CoachRemark remark;
    /// The evaluation, such as "+0.4".
    std::string score;
    std::string spoken_score;
    MoveHistory moves;
    ui::Control previous_mistake;
    ui::Control back;
    ui::Control flip;
    ui::Control forward;
    ui::Control next_mistake;
    /// Plays a line on the board.
    ui::Control show;
    ui::Control try_again;

    PARLOR_FIELDS(GameReview, board, flipped, share, accuracies, graph, remark, score, spoken_score, moves,
                  previous_mistake, back, flip, forward, next_mistake, show, try_again)
};

/// One finished game. The control's label is how it ended.
struct RecentGameRow {
    ui::Control control;
    ChessBoard board;
    bool won = false;
    std::string opponent;
    std::string length;
    std::string date;

    PARLOR_FIELDS(RecentGameRow, control, board, won, opponent, length, date)
};

}  // namespace parlor::chess
