#include "chess/engine/level.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

struct LevelRow {
    Level level;
    std::string_view name;
    LevelCaps caps;
};

constexpr std::array<LevelRow, 4> level_rows{{
    {Level::Easy, "easy", {.depth = 1, .time = std::chrono::seconds(3)}},
    {Level::Intermediate, "intermediate", {.depth = 3, .time = std::chrono::seconds(6)}},
    {Level::Hard, "hard", {.depth = 5, .time = std::chrono::seconds(40)}},
    {Level::Hint, "hint", {.depth = 4, .time = std::chrono::seconds(5)}},
}};

const LevelRow& row_of(Level level) {
    return *std::ranges::find(level_rows, level, &LevelRow::level);
}

}  // namespace

LevelCaps caps(Level level) {
    return row_of(level).caps;
}

std::string_view name(Level level) {
    return row_of(level).name;
}

std::optional<Level> parse_level(std::string_view text) {
    const auto row = std::ranges::find(level_rows, text, &LevelRow::name);
    return row == level_rows.end() ? std::nullopt : std::optional(row->level);
}

}  // namespace parlor::chess
