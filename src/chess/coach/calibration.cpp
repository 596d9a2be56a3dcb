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

constexpr std::array knots{Knot{0, 0, 0},       Knot{75, 48, 135},   Knot{150, 155, 235}, Knot{250, 255, 320},
                           Knot{400, 480, 555}, Knot{900, 780, 850}, Knot{1500, 860, 930}};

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

/// How much of a modest lead is lost in an ending with pieces, by the number of the leader's pawns: the fewer
/// there are, the sooner the defender can trade or buy off the last.
constexpr std::array fading_percents{90, 60, 50, 32, 14};
/// Fading is greatest at this lead, and has ceased at three times as much.
constexpr int modest_lead = 250;

int fading(int worth, const Board& board, Color leader) {
    const int phase = strong::game_phase(board);
    const auto pawns = static_cast<std::size_t>(count(board.pieces(leader, PieceType::Pawn)));
    if (phase == 0 || pawns >= fading_percents.size()) {
        return 0;
    }
    const int at_risk = std::clamp((3 * modest_lead - worth) / 2, 0, worth);
    return at_risk * fading_percents[pawns] * (strong::full_phase - phase) / (100 * strong::full_phase);
}

}  // namespace

Evaluation calibrated(const SearchResult& found, const Position& position) {
    Position end = position;
    for (const Move move : std::span(found.line).first(std::min(found.line.size(), longest_line))) {
        end = end.play(move);
    }
    const Color mover = position.side_to_move();
    const bool trails = found.score.centipawns < 0;
    int worth = worth_of_lead(std::abs(found.score.centipawns), strong::game_phase(end.board()));
    worth -= fading(worth, end.board(), trails ? opposite(mover) : mover);
    return evaluation_of({trails ? -worth : worth, found.score.mate_in}, mover);
}

}  // namespace parlor::chess::coach
