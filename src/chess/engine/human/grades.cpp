#include "chess/engine/human/grades.hpp"

#include <algorithm>

#include "chess/engine/level.hpp"

namespace parlor::chess::human {
namespace {

/// Placed by `chess_people calibrate` and by matches: see docs/development/opponents.md. Ratings in between
/// are interpolated.
constexpr auto grades = std::to_array<Grade>({
    {min_elo, 72, 0, 0, 30},
    {850, 80, 0, 0, 24},
    {1100, 90, 0, 0, 20},
    {1300, 96, 0, 0, 16},
    {1500, 103, 10, 0, 13},
    {1700, 111, 25, 0, 10},
    {1900, 122, 52, 0, 7},
    {2100, 135, 100, 5000, 4},
    {2300, 145, 220, 10'000, 2},
    {max_elo, 150, 450, 20'000, 0},
});

}  // namespace

Grade grade_at(int rating) {
    rating = std::clamp(rating, min_elo, max_elo);
    const auto above =
        std::find_if(grades.begin() + 1, grades.end(), [&](Grade grade) { return grade.rating >= rating; });
    const Grade& below = *(above - 1);
    const auto blend = [&](int Grade::* field) {
        return below.*field +
               ((*above).*field - below.*field) * (rating - below.rating) / (above->rating - below.rating);
    };
    return {rating, blend(&Grade::sharpness_percent), blend(&Grade::care), blend(&Grade::nodes),
            blend(&Grade::dithering_plies)};
}

}  // namespace parlor::chess::human
