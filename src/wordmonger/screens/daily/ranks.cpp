#include "wordmonger/screens/daily/ranks.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace parlor::wordmonger {
namespace {

struct Rank {
    std::string_view name;
    int percent_of_par;

    int points(int par) const { return par * percent_of_par / 100; }
};

constexpr std::array<Rank, 7> daily_ranks{{{text::mark("newcomer"), 0},
                                           {text::mark("speller"), 20},
                                           {text::mark("scribbler"), 40},
                                           {text::mark("scribe"), 60},
                                           {text::mark("poet"), 80},
                                           {text::mark("wordsmith"), 100},
                                           {text::mark("laureate"), 150}}};

/// How many ranks `points` have reached; at least the first.
std::size_t ranks_reached(int points, int par) {
    return static_cast<std::size_t>(
        std::ranges::count_if(daily_ranks, [&](const Rank& rank) { return points >= rank.points(par); }));
}

}  // namespace

std::string rank_name(int points, int par, const text::Translator& text) {
    return text.tr(daily_ranks.at(ranks_reached(points, par) - 1).name);
}

ui::ProgressBlock rank_progress(int points, int par, const text::Translator& text) {
    std::string line = rank_name(points, par, text);
    if (const std::size_t next = ranks_reached(points, par); next < daily_ranks.size()) {
        line += " · " +
                text.tr("{0} at {1}", text.tr(daily_ranks.at(next).name), daily_ranks.at(next).points(par));
    }
    return {line, std::min(1.0, static_cast<double>(points) / par)};
}

std::string rank_ladder(int par, const text::Translator& text) {
    std::string ladder;
    for (const Rank& rank : std::span(daily_ranks).subspan(1)) {
        ladder +=
            (ladder.empty() ? "" : " · ") + text.tr(rank.name) + "\u00A0" + text.number(rank.points(par));
    }
    return ladder;
}

std::string result_grid(const DailyTry& day, int par) {
    constexpr int squares = 5;
    constexpr int levels = *last_level(Mode::Daily);
    std::string grid;
    for (int level = 0; level < levels; ++level) {
        const std::int64_t points =
            level < std::ssize(day.level_points) ? day.level_points.at(static_cast<std::size_t>(level)) : 0;
        const std::int64_t full = (points * levels * squares + par / 2) / par;
        for (int square = 0; square < squares; ++square) {
            grid += square < full ? "🟥" : "⬜";
        }
        grid += day.exploded && level + 1 == std::ssize(day.level_points) ? "💥\n" : "\n";
    }
    return grid;
}

}  // namespace parlor::wordmonger
