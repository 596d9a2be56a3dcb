// The points are fitted to Lichess's puzzles (CC0) by `scripts/checks/themes.py --fit`.

#include "chess/tactics/difficulty.hpp"

#include <algorithm>

namespace parlor::chess::tactics {

int estimated_rating(const Combination& solution, std::span<const Theme> themes) {
    // For one, two, three and more moves.
    constexpr std::array length_points{1390, 1630, 2010, 2380};
    // By `Theme`.
    constexpr std::array theme_points{-60, -290, 60,   -390, -140, 160,  -80, -100, -50, -60, -220, 160, -350,
                                      -30, -90,  -220, -90,  80,   -400, -30, -50,  20,  90,  -80,  -50, 20};
    static_assert(theme_points.size() == static_cast<std::size_t>(Theme::DovetailMate) + 1);

    int rating = length_points[std::min<std::size_t>((solution.size() - 1) / 2, length_points.size() - 1)];
    for (const Theme theme : themes) {
        rating += theme_points[static_cast<std::size_t>(theme)];
    }
    return rating;
}

}  // namespace parlor::chess::tactics
