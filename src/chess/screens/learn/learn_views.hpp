#pragma once

#include <string>
#include <vector>

#include "base/fields.hpp"
#include "chess/screens/review/review_views.hpp"
#include "screens/block_views.hpp"

namespace parlor::chess::learn {

PARLOR_ENUM(TaskState, Open, Next, Done)

struct PlanItem {
    std::string text;
    /// With its state in words.
    std::string spoken;
    TaskState state = TaskState::Open;

    PARLOR_FIELDS(PlanItem, text, spoken, state)
};

/// A list to tick off, in front of the castle.
struct PlanCard {
    std::string title;
    std::vector<PlanItem> items;
    ui::Control onward;

    PARLOR_FIELDS(PlanCard, title, items, onward)
};

struct TilePiece {
    std::string art;
    int column = 0;
    int row = 0;

    PARLOR_FIELDS(TilePiece, art, column, row)
};

struct TileLine {
    int from_column = 0;
    int from_row = 0;
    int to_column = 0;
    int to_row = 0;

    PARLOR_FIELDS(TileLine, from_column, from_row, to_column, to_row)
};

/// A picture on four columns and three rows of a board, over the control's label and detail.
struct ThemeTile {
    ui::Control control;
    std::vector<TilePiece> pieces;
    std::vector<TileLine> lines;

    PARLOR_FIELDS(ThemeTile, control, pieces, lines)
};

/// In three columns. It can be a block.
struct ThemeGrid {
    std::vector<ThemeTile> tiles;

    PARLOR_FIELDS(ThemeGrid, tiles)
};

/// The control's label and detail, beside the rating and its recent course.
struct PuzzleCard {
    ui::Control control;
    std::string rating;
    /// From 0 at the lowest to 1 at the highest.
    std::vector<double> course;
    ThemeGrid themes;

    PARLOR_FIELDS(PuzzleCard, control, rating, course, themes)
};

PARLOR_ENUM(Track, Lessons, Endgames, Openings)

/// The control's label and detail, over a meter with a segment for each of `total`.
struct TrackRow {
    ui::Control control;
    Track track = Track::Lessons;
    /// "9 of 24"
    std::string count;
    int done = 0;
    int total = 0;

    PARLOR_FIELDS(TrackRow, control, track, count, done, total)
};

/// Learn's first page.
struct LearnHome {
    /// "6 days", beside a flame. Empty if there is no run of days.
    std::string streak;
    std::string streak_spoken;
    PlanCard plan;
    PuzzleCard puzzles;
    std::vector<TrackRow> tracks;
    std::vector<ui::Control> buttons;

    PARLOR_FIELDS(LearnHome, streak, streak_spoken, plan, puzzles, tracks, buttons)
};

/// A block with a box to tick, and the control's label and detail.
struct TaskRow {
    ui::Control control;
    TaskState state = TaskState::Open;

    PARLOR_FIELDS(TaskRow, control, state)
};

/// What the coach asks or answers in an exercise. It is as tall as its words need.
struct CoachPrompt {
    CoachRemark remark;

    PARLOR_FIELDS(CoachPrompt, remark)
};

}  // namespace parlor::chess::learn
