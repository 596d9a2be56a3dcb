#include "wordmonger/saves/journey_log.hpp"

#include <algorithm>
#include <charconv>

#include "wordmonger/rules/journey/progress.hpp"

namespace parlor::wordmonger {

int JourneyLog::total_stars() const {
    int total = 0;
    for (const auto& [board, stars] : marks_.starting_with("stars/")) {
        total += std::min(stars, most_stars);
    }
    return total;
}

int JourneyLog::last_open() const {
    int passed = 0;
    for (const auto& [prefix, needed] : {std::pair("stars/", 1), std::pair("tries/", tries_to_pass_by)}) {
        for (const auto& [name, value] : marks_.starting_with(prefix)) {
            int board = 0;
            std::from_chars(name.data(), name.data() + name.size(), board);
            passed = value >= needed ? std::max(passed, board) : passed;
        }
    }
    return std::min(passed, last_board - 1) + 1;
}

void JourneyLog::note(const State& finished) {
    const int board = finished.variant.terms.value().board;
    if (const int stars = stars_of(finished); stars > 0) {
        marks_.raise(name_for("stars/", board), {stars});
        marks_.raise(name_for("points/", board), {finished.run.points});
    } else if (finished.run.slides + finished.run.words > 0 || is_timed(finished)) {
        marks_.add(name_for("tries/", board), 1);
    }
}

}  // namespace parlor::wordmonger
