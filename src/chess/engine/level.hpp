#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string_view>

namespace parlor::chess {

/// `Hint` is the strength of the advice that a player can ask for. Save a level by name, not by number.
enum class Level { Easy, Intermediate, Hard, Hint };

/// The levels to play against, weakest first.
inline constexpr std::array opponent_levels{Level::Easy, Level::Intermediate, Level::Hard};

struct LevelCaps {
    int depth;  ///< plies
    std::chrono::milliseconds time;
};

LevelCaps caps(Level level);

/// "easy", "intermediate", "hard" or "hint".
std::string_view name(Level level);
std::optional<Level> parse_level(std::string_view text);

}  // namespace parlor::chess
