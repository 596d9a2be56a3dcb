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

    PARLOR_FIELDS(CoachRemark, title, text, graded, grade)
};

/// "2 blunders". A count of none has the grade `Sound`.
struct MistakeCount {
    std::string text;
    MoveGrade grade = MoveGrade::Sound;

    PARLOR_FIELDS(MistakeCount, text, grade)
};

struct SideAccuracy {
    std::string key;
    std::string value;
    /// "your accuracy", and where there is little room, "you".
    std::string name;
    std::string short_name;
    /// What the value is, for a screen reader.
    std::string measure;
    /// The player's own side.
    bool own = false;
    std::vector<MistakeCount> counts;

    PARLOR_FIELDS(SideAccuracy, key, value, name, short_name, measure, own, counts)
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
    /// By ply, from 0 to 1. Empty until the review is ready.
    std::vector<double> shares;
    std::vector<GraphMark> marks;
    int shown_ply = 0;

    PARLOR_FIELDS(EvaluationGraph, key, label, shares, marks, shown_ply)
};

/// A `KeyPress` on "steps" moves through the game.
struct GameReview {
    ChessBoard board;
    bool flipped = false;
    /// White's winning chances in the position shown, from 0 to 1.
    double share = 0;
    /// With the result.
    std::string players;
    /// The player's first.
    std::vector<SideAccuracy> accuracies;
    EvaluationGraph graph;
    /// While the analysis runs.
    std::optional<ui::ProgressBlock> progress;
    CoachRemark remark;
    /// The evaluation, such as "+0.4", or how far the analysis is.
    std::string score;
    std::string spoken_score;
    MoveHistory moves;
    ui::Control previous_mistake;
    ui::Control back;
    ui::Control flip;
    ui::Control forward;
    ui::Control next_mistake;
    /// Cancels the analysis, and once that is done, starts practice.
    ui::Control action;
    std::string short_action;
    ui::Control export_pgn;

    PARLOR_FIELDS(GameReview, board, flipped, share, players, accuracies, graph, progress, remark, score,
                  spoken_score, moves, previous_mistake, back, flip, forward, next_mistake, action,
                  short_action, export_pgn)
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
