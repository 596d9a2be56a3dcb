#include "chess/play/draw_offer.hpp"

#include "chess/engine/choose_move.hpp"

namespace parlor::chess {
namespace {

/// A smaller lead is a matter of placement, and changes from move to move.
constexpr int clear_lead_centipawns = 50;

/// Enough to see a short combination, and few enough for a prompt answer.
constexpr std::uint64_t judgement_nodes = 100'000;

}  // namespace

bool hears_draw_offers(const Match& match) {
    return match.position().fullmove_number() > moves_before_draw_offers;
}

std::optional<SearchResult> weigh_draw_offer(const Match& match, const std::atomic<bool>& stop) {
    SearchRequest request = match.search_request();
    request.limits.nodes = judgement_nodes;
    request.limits.time = match.move_budget();
    return choose_move(Level::Hard, request, stop);
}

bool accepts_draw(const Match& match, const Score& score) {
    return (match.awaits_computer() ? score.centipawns : -score.centipawns) <= clear_lead_centipawns;
}

}  // namespace parlor::chess
