#include "chess/play/clock.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

constexpr std::chrono::milliseconds latest_warning = std::chrono::seconds(10);
constexpr std::chrono::milliseconds earliest_warning = std::chrono::seconds(60);

constexpr int moves_to_plan_for = 30;
/// Never planned with: it pays for the lag of every move in a very long game.
constexpr std::chrono::milliseconds reserve_time = std::chrono::seconds(5);
constexpr std::chrono::milliseconds shortest_budget{10};

}  // namespace

std::chrono::milliseconds time_left(const Allowance& allowance, bool moved_first,
                                    std::span<const std::chrono::milliseconds> turns) {
    std::chrono::milliseconds left = allowance.initial;
    for (std::size_t turn = moved_first ? 0 : 1; turn < turns.size(); turn += 2) {
        left -= turns[turn];
        if (turn + 1 < turns.size()) {
            left += allowance.increment;
        }
    }
    return left;
}

bool is_low(const Allowance& allowance, std::chrono::milliseconds left) {
    return left <=
           std::clamp(std::chrono::milliseconds(allowance.initial) / 10, latest_warning, earliest_warning);
}

std::chrono::milliseconds move_budget(const Allowance& allowance, std::chrono::milliseconds left,
                                      std::chrono::milliseconds spent) {
    const auto spare = left + spent - reserve_time;
    const auto share = std::min(spare / moves_to_plan_for + allowance.increment, spare / 2);
    return std::max(share - spent, shortest_budget);
}

}  // namespace parlor::chess
