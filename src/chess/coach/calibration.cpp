#include "chess/coach/calibration.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

#include "chess/engine/strong/evaluation/endings.hpp"

namespace parlor::chess::coach {
namespace {

/// What a lead in the engine's centipawns is worth with no pieces but pawns, and with all of them.
struct Knot {
    int lead;
    int ending;
    int opening;

    int worth(int phase) const { return ending + (opening - ending) * phase / strong::full_phase; }
};

constexpr std::array knots{Knot{0, 0, 0},       Knot{75, 30, 115},   Knot{150, 85, 205},  Knot{250, 200, 310},
                           Knot{400, 420, 540}, Knot{900, 570, 640}, Knot{1500, 640, 800}};
/// Beyond the last knot, a centipawn counts for one in so many.
constexpr int rout_divisor = 2;

/// Straight between the knots.
int worth_of_lead(int lead, int phase) {
    const auto above = std::ranges::upper_bound(knots, lead, {}, &Knot::lead);
    const Knot& below = *(above - 1);
    const int further = lead - below.lead;
    if (above == knots.end()) {
        return below.worth(phase) + further / rout_divisor;
    }
    return below.worth(phase) +
           (above->worth(phase) - below.worth(phase)) * further / (above->lead - below.lead);
}

}  // namespace

Evaluation calibrated(const SearchResult& found, const Position& position) {
    Position end = position;
    for (const Move move : std::span(found.line).first(std::min(found.line.size(), longest_line))) {
        end = end.play(move);
    }
    const int worth = worth_of_lead(std::abs(found.score.centipawns), strong::game_phase(end.board()));
    return evaluation_of({found.score.centipawns < 0 ? -worth : worth, found.score.mate_in},
                         position.side_to_move());
}

}  // namespace parlor::chess::coach
