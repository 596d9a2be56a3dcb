#include "chess/engine/level.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

struct LevelRow {
    Level level;
    std::string_view name;
    int rating;
    LevelCaps caps;
};

/// The classic levels' ratings come from matches, and master's is extrapolated: see
/// docs/development/figures.md.
constexpr std::array<LevelRow, 8> level_rows{{
    {Level::Novice, "novice", 600, {.time = std::chrono::seconds(1)}},
    {Level::Beginner, "beginner", 1050, {.time = std::chrono::seconds(1)}},
    {Level::Easy, "easy", 1650, {.depth = 1, .time = std::chrono::seconds(3)}},
    {Level::Intermediate, "intermediate", 1900, {.depth = 3, .time = std::chrono::seconds(6)}},
    {Level::Hard, "hard", 2200, {.depth = 5, .time = std::chrono::seconds(40)}},
    {Level::Expert, "expert", 2400, {.time = std::chrono::seconds(1)}},
    {Level::Master, "master", 2900, {.time = std::chrono::seconds(1)}},
    {Level::Hint, "hint", 2050, {.depth = 4, .time = std::chrono::seconds(5)}},
}};

const LevelRow& row_of(Level level) {
    return *std::ranges::find(level_rows, level, &LevelRow::level);
}

}  // namespace

LevelCaps caps(Level level) {
    return row_of(level).caps;
}

bool is_human_like(Level level) {
    return !caps(level).depth && level != Level::Master;
}

int rating(Level level) {
    return row_of(level).rating;
}

std::string_view name(Level level) {
    return row_of(level).name;
}

std::optional<Level> parse_level(std::string_view text) {
    const auto row = std::ranges::find(level_rows, text, &LevelRow::name);
    return row == level_rows.end() ? std::nullopt : std::optional(row->level);
}

}  // namespace parlor::chess
