#pragma once

// How the pages of Learn open one another.

#include <optional>
#include <string_view>

#include "chess/screens/learn/learning.hpp"

namespace parlor::chess::learn {

/// An exercise of today's plan ends by going back to it. Any other offers the next of its kind.
enum class Ending { GoOn, BackToPlan };

struct PuzzleRun {
    enum class Mode { Rated, Daily, Streak, Rush };

    Mode mode = Mode::Rated;
    /// A theme's id, or empty for any.
    std::string_view theme{};
    /// After so many it goes back to the plan.
    std::optional<int> count{};
};

void open_puzzle_menu(Learning& learning);
void open_puzzles(Learning& learning, PuzzleRun run);
void open_puzzle_import(Learning& learning);

void open_lesson_list(Learning& learning);
void open_lesson(Learning& learning, const Lesson& lesson, Ending ending = Ending::GoOn);

void open_drill_list(Learning& learning);
void open_drill(Learning& learning, const Drill& drill, Ending ending = Ending::GoOn);

void open_repertoire(Learning& learning);
void open_own_lines(Learning& learning, Color side);
/// For the lines of one course, or with none, for all of that side.
void open_trainer(Learning& learning, Color side, const Course* course = nullptr);

void open_square_drill(Learning& learning);

}  // namespace parlor::chess::learn
