#include "chess/saves/career.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace parlor::chess {
namespace {

/// For bronze, silver and gold.
using Goals = std::array<int, 3>;

constexpr Goals goals_in_black_wins{1, 5, 20};
constexpr Goals goals_in_wins_running{3, 5, 10};
constexpr Goals goals_in_moves_to_mate{40, 25, 15};
constexpr Goals goals_in_games{5, 25, 100};

void add_to(Tally& tally, const MatchResult& result) {
    switch (result.verdict) {
        case Verdict::Win:
            ++tally.wins;
            tally.assisted_wins += result.assisted ? 1 : 0;
            break;
        case Verdict::Loss:
            ++tally.losses;
            break;
        case Verdict::Draw:
            ++tally.draws;
            break;
    }
}

bool is_faster(const MatchResult& win, const std::optional<MatchResult>& other) {
    return !other || std::pair(win.moves, win.assisted) < std::pair(other->moves, other->assisted);
}

template <class Reaches = std::greater_equal<>>
Trophy graded(Feat feat, int figure, const Goals& goals, Reaches reaches = {}) {
    const auto reached = std::ranges::count_if(goals, [&](int goal) { return reaches(figure, goal); });
    return {feat, static_cast<Medal>(reached), reached < std::ssize(goals) ? goals[reached] : goals.back()};
}

int moves_in_quickest_unassisted_mate(std::span<const MatchResult> results) {
    int fewest = std::numeric_limits<int>::max();
    for (const MatchResult& result : results) {
        if (result.verdict == Verdict::Win && !result.assisted && !result.on_time && !result.conceded) {
            fewest = std::min(fewest, result.moves);
        }
    }
    return fewest;
}

}  // namespace

Standing standing_of(std::span<const MatchResult> results, const std::optional<Opponent>& opponent) {
    Standing standing;
    for (const MatchResult& result : results) {
        if (opponent && !share_records(result.opponent, *opponent)) {
            continue;
        }
        const bool won = result.verdict == Verdict::Win;
        add_to(standing.total, result);
        add_to(standing.by_color[index(result.player)], result);
        standing.streak = won ? standing.streak + 1 : 0;
        standing.best_streak = std::max(standing.best_streak, standing.streak);
        if (won && is_faster(result, standing.fastest_win)) {
            standing.fastest_win = result;
        }
    }
    return standing;
}

Medal medal_for(const Standing& standing) {
    if (standing.total.wins == 0) {
        return Medal::None;
    }
    const auto colors_won_unassisted = std::ranges::count_if(
        standing.by_color, [](const Tally& tally) { return tally.wins > tally.assisted_wins; });
    return std::array{Medal::Bronze, Medal::Silver, Medal::Gold}[colors_won_unassisted];
}

std::vector<Trophy> trophies_of(std::span<const MatchResult> results) {
    std::vector<Trophy> trophies;
    for (const Opponent& opponent : named_opponents()) {
        trophies.push_back(
            {.feat = Feat::Beat, .medal = medal_for(standing_of(results, opponent)), .opponent = opponent});
    }
    const Standing overall = standing_of(results);
    trophies.push_back(
        graded(Feat::WinAsBlack, overall.by_color[index(Color::Black)].wins, goals_in_black_wins));
    trophies.push_back(graded(Feat::Streak, overall.best_streak, goals_in_wins_running));
    trophies.push_back(graded(Feat::QuickMate, moves_in_quickest_unassisted_mate(results),
                              goals_in_moves_to_mate, std::less_equal{}));
    trophies.push_back(graded(Feat::PlayGames, overall.total.games(), goals_in_games));
    return trophies;
}

}  // namespace parlor::chess
