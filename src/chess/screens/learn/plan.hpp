#pragma once

#include <string>
#include <vector>

#include "chess/learn/puzzles/themes.hpp"
#include "chess/screens/learn/learning.hpp"

namespace parlor::chess::learn {

struct PlanTask {
    std::string text;
    bool done = false;
    int minutes = 0;
    ui::Handler open{};
};

/// About ten minutes: what is due, puzzles on the player's weakest theme, and the next lesson. Nothing is
/// stored of it. It follows from what was done before today, and is ticked off by what is done today.
/// `themes` is from `themes_by_weakness`.
std::vector<PlanTask> todays_plan(Learning& learning, std::span<const ThemeCard* const> themes);

/// Every theme, starting with the one that the player missed or allowed most in games and puzzles before
/// today. Those never missed follow in the order of their lessons.
std::vector<const ThemeCard*> themes_by_weakness(Learning& learning);

}  // namespace parlor::chess::learn
