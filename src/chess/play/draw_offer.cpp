#include "chess/play/draw_offer.hpp"

#include "chess/engine/choose_move.hpp"

namespace parlor::chess {
namespace {

/// A smaller lead is a matter of placement, and changes from move to move.
constexpr int clear_lead_centipawns = 50;

/// Enough to see a hanging piece or a mate in two, and too few to hold up a frame.
constexpr std::uint64_t judgement_nodes = 10'000;

int computer_lead_centipawns(const Match& match) {
    SearchRequest request = match.search_request();
    request.limits.nodes = judgement_nodes;
    const std::atomic<bool> never_stop = false;
    const auto result = choose_move(Level::Intermediate, request, never_stop);
    const int for_mover = result ? result->score.centipawns : 0;
    return match.awaits_computer() ? for_mover : -for_mover;
}

}  // namespace

DrawAnswer answer_draw_offer(const Match& match) {
    if (match.terms().mode == Mode::TwoPlayer) {
        return DrawAnswer::Accepted;
    }
    if (match.position().fullmove_number() <= moves_before_draw_offers) {
        return DrawAnswer::TooEarly;
    }
    return computer_lead_centipawns(match) > clear_lead_centipawns ? DrawAnswer::ComputerAhead
                                                                   : DrawAnswer::Accepted;
}

}  // namespace parlor::chess
