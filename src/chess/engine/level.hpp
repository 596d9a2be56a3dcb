#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string_view>

namespace parlor::chess {

/// `Hint` is the strength of the advice that a player can ask for. Save a level by name, not by number.
enum class Level { Novice, Beginner, Easy, Intermediate, Hard, Expert, Master, Hint };

/// The levels to play against, weakest first.
inline constexpr std::array opponent_levels{Level::Novice, Level::Beginner, Level::Easy,  Level::Intermediate,
                                            Level::Hard,   Level::Expert,   Level::Master};

/// Any strength between the levels, on the scale of the people whose games the human model learnt from.
struct Elo {
    int points;

    bool operator==(const Elo&) const = default;
};

inline constexpr int min_elo = 400;
inline constexpr int max_elo = 2500;

struct LevelCaps {
    std::optional<int> depth;  ///< plies; only the classic levels have such a cap
    std::chrono::milliseconds time;
};

LevelCaps caps(Level level);

/// Whether the human model plays it, at its rating.
bool is_human_like(Level level);

/// The level's strength in `Elo` points.
int rating(Level level);

/// "novice", "easy", "hint" and so on.
std::string_view name(Level level);
std::optional<Level> parse_level(std::string_view text);

}  // namespace parlor::chess
