#pragma once

// The rules of a chess clock. What a clock shows follows from how long each turn took, so that taking a
// move back gives its time back too.

#include <array>
#include <chrono>
#include <span>

#include "chess/rules/board.hpp"

namespace parlor::chess {

inline constexpr std::chrono::seconds longest_initial_time = std::chrono::hours(3);
inline constexpr std::chrono::seconds longest_increment = std::chrono::minutes(3);

/// One side's time.
struct Allowance {
    std::chrono::seconds initial{};
    std::chrono::seconds increment{};  ///< added after each of its moves

    bool operator==(const Allowance&) const = default;
};

/// In the order of `Color`.
using TimeControl = std::array<Allowance, 2>;

/// `turns` has the length of each turn of both sides; the last is the one in progress.
std::chrono::milliseconds time_left(const Allowance& allowance, bool moved_first,
                                    std::span<const std::chrono::milliseconds> turns);

/// Whether it is time for a warning: a tenth of the initial time is left, but from 10 to 60 seconds.
bool is_low(const Allowance& allowance, std::chrono::milliseconds left);

/// How much longer the computer should take over a move that it has `spent` some time on already.
std::chrono::milliseconds move_budget(const Allowance& allowance, std::chrono::milliseconds left,
                                      std::chrono::milliseconds spent);

}  // namespace parlor::chess
