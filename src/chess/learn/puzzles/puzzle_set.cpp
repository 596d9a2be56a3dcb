#include "chess/learn/puzzles/puzzle_set.hpp"

#include <algorithm>

#include "chess/learn/puzzles/puzzle_table.hpp"
#include "chess/notation/text.hpp"

namespace parlor::chess::learn {

std::vector<Puzzle> puzzles_in(std::string_view own_table) {
    std::vector<Puzzle> puzzles;
    while (!own_table.empty()) {
        std::string_view line = take_until(own_table, '\n');
        PuzzleRow row;
        for (std::string& cell : row) {
            cell = take_until(line, ',');
        }
        if (row[IdColumn] != puzzle_columns[IdColumn]) {
            puzzles.push_back(puzzle_in(row));
        }
    }
    return puzzles;
}

const Puzzle* pick_puzzle(std::span<const Puzzle> puzzles, const PuzzleWish& wish, Random& random) {
    // Any puzzle within this many points of the rating is as good as another.
    constexpr int near = 60;
    const Puzzle* picked = nullptr;
    int least = 0;
    int equals = 0;
    for (const Puzzle& puzzle : puzzles) {
        if (!wish.theme.empty() && !puzzle.has_theme(wish.theme)) {
            continue;
        }
        const int cost = (std::abs(puzzle.rating - wish.rating) + wish.penalty(puzzle)) / near;
        if (picked == nullptr || cost < least) {
            least = cost;
            equals = 0;
        }
        if (cost == least && random.chance(1, ++equals)) {
            picked = &puzzle;
        }
    }
    return picked;
}

const Puzzle& daily_puzzle(std::span<const Puzzle> built_in, std::chrono::local_days day) {
    constexpr int easiest = 1000;
    constexpr int hardest = 1600;
    std::vector<const Puzzle*> middling;
    for (const Puzzle& puzzle : built_in) {
        if (puzzle.rating >= easiest && puzzle.rating <= hardest && !puzzle.has_theme("oneMove")) {
            middling.push_back(&puzzle);
        }
    }
    // In a fixed order, so that none comes twice before all have come once.
    Random().shuffle(middling);
    return *middling.at(static_cast<std::size_t>(day.time_since_epoch().count()) % middling.size());
}

}  // namespace parlor::chess::learn
