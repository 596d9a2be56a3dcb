#pragma once

#include <array>
#include <optional>

#include "wordmonger/rules/mode.hpp"

namespace parlor::wordmonger {

inline constexpr int most_stars = 3;

/// The numbers of a journey's board, which come from having simulated players try it.
struct Terms {
    /// From 1.
    int board = 1;
    /// How many slides an untimed board allows.
    int slides = 0;
    /// On a timed board, the ticks from one bomb or arrow to the next.
    int pace_ticks = 0;
    /// The points that each star needs besides the goal. The first is 0 unless the goal is a score.
    std::array<int, most_stars> star_points{};

    bool operator==(const Terms&) const = default;
};

/// What sets a run apart from others of its mode and seed.
struct Variant {
    /// The mode that a challenge is played like. Only a challenge has one.
    std::optional<Mode> like;
    /// The score that a challenge races, or 0.
    int rival_points = 0;
    /// A classic run that skips its first levels.
    bool brisk = false;
    /// Present exactly if the run is played like the journey.
    std::optional<Terms> terms;

    bool operator==(const Variant&) const = default;
};

}  // namespace parlor::wordmonger
