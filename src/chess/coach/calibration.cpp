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

constexpr std::array knots{Knot{0, 0, 0},       Knot{75, 36, 128},   Knot{150, 135, 225}, Knot{250, 225, 310},
                           Knot{400, 460, 550}, Knot{900, 760, 840}, Knot{1500, 840, 920}};

/// Straight between the knots, and one for one beyond them.
int worth_of_lead(int lead, int phase) {
    const auto above = std::ranges::upper_bound(knots, lead, {}, &Knot::lead);
    const Knot& below = *(above - 1);
    const int further = lead - below.lead;
    if (above == knots.end()) {
        return below.worth(phase) + further;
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
