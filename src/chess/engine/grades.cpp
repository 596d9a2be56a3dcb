#include "chess/engine/grades.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

struct Grade {
    int elo;
    int nodes;
    int oversight_percent;
    int misjudgement;
};

/// Placed by matches: see docs/figures.md. Strengths between two grades are interpolated.
constexpr auto grades = std::to_array<Grade>({
    {min_elo, 1, 700, 50},
    {750, 1, 400, 50},
    {1000, 1, 200, 50},
    {1225, 1, 70, 45},
    {1400, 100, 24, 40},
    {1700, 700, 7, 30},
    {1850, 2200, 2, 15},
    {2000, 9500, 0, 0},
    {2150, 35'000, 0, 0},
    {2300, 130'000, 0, 0},
    {max_elo, 500'000, 0, 0},
});

}  // namespace

strong::Handicap handicap_for(Elo elo) {
    const int points = std::clamp(elo.points, min_elo, max_elo);
    const auto above =
        std::find_if(grades.begin() + 1, grades.end(), [&](Grade grade) { return grade.elo >= points; });
    const Grade& below = *(above - 1);
    const auto blend = [&](int Grade::* field) {
        return below.*field +
               ((*above).*field - below.*field) * (points - below.elo) / (above->elo - below.elo);
    };
    return {.nodes = blend(&Grade::nodes),
            .oversight_percent = blend(&Grade::oversight_percent),
            .misjudgement = blend(&Grade::misjudgement)};
}

}  // namespace parlor::chess
