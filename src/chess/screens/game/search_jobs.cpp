#include "chess/screens/game/search_jobs.hpp"

#include <stdexcept>

#include "chess/engine/choose_move.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/play/computer_turn.hpp"
#include "chess/play/draw_offer.hpp"
#include "chess/saves/match_json.hpp"

namespace parlor::chess {
namespace {

Match requested_match(const std::string& text) {
    auto match = decode_match(text);
    if (!match) {
        throw std::runtime_error(match.error().message);
    }
    return std::move(*match);
}

template <class Found>
const Found& required(const std::optional<Found>& result) {
    if (!result) {
        throw std::runtime_error("there is no legal move");
    }
    return *result;
}

}  // namespace

FoundMove run_job(const ComputerMoveRequest& request, const JobContext& context) {
    const Match match = requested_match(request.match);
    const ComputerTurn turn = required(take_turn(match, context.stop));
    return {to_uci(turn.move, match.position().variant()), turn.resigns,
            static_cast<int>(turn.pause.count())};
}

coach::Explanation run_job(const ChessHintRequest& request, const JobContext& context) {
    const Match match = requested_match(request.match);
    if (request.classic) {
        return {
            .line = {required(choose_move(Level::Hint, match.search_request(), context.stop)).best_move()}};
    }
    return required(coach::find_hint(match.game(), request.nodes, context.stop, context.workers));
}

DrawAnswer run_job(const DrawOfferRequest& request, const JobContext& context) {
    const Match match = requested_match(request.match);
    return {accepts_draw(match, required(weigh_draw_offer(match, context.stop)).score)};
}

}  // namespace parlor::chess
