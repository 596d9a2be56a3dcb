#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "chess/engine/level.hpp"
#include "chess/play/castle.hpp"

namespace parlor::chess {

/// The built-in player at the strength that the player's results called for when the match began.
struct Matched {
    int rating = min_elo;

    bool operator==(const Matched&) const = default;
};

inline constexpr std::chrono::milliseconds shortest_engine_move{100};
inline constexpr std::chrono::milliseconds longest_engine_move{60'000};

/// A UCI engine. It is only named here, since a match can come from anywhere: `EngineRegistry` alone knows
/// what a name runs.
struct OutsideEngine {
    std::string name;
    std::chrono::milliseconds move_time{1000};

    bool operator==(const OutsideEngine&) const = default;
};

/// A level is one of `opponent_levels`.
using Opponent = std::variant<Level, Matched, OutsideEngine, Resident>;

/// The castle's nine, and then the levels.
std::vector<Opponent> named_opponents();

/// Takes over from an outside engine that fails.
inline constexpr Level stand_in_level = Level::Master;

/// Nothing unless the human model plays it.
std::optional<human::Manner> manner_of(const Opponent& opponent);

/// Nothing for an outside engine.
std::optional<int> rating_of(const Opponent& opponent);

/// An outside engine could be of any strength, so it counts as the weakest of all. Of equals, the first.
Opponent weaker_of(const Opponent& first, const Opponent& second);

/// Whether the records count them together: one level or resident, any two matched strengths, or any two
/// engines.
bool share_records(const Opponent& first, const Opponent& second);

}  // namespace parlor::chess
