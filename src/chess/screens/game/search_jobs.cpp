#include "chess/screens/game/search_jobs.hpp"

#include <stdexcept>

#include "chess/engine/choose_move.hpp"
#include "chess/notation/uci_move.hpp"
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

FoundMove best_move_in(const Match& match, const std::optional<SearchResult>& result) {
    return {to_uci(required(result).best_move(), match.position().variant())};
}

}  // namespace

FoundMove run_job(const ComputerMoveRequest& request, const JobContext& context) {
    const Match match = requested_match(request.match);
    SearchRequest search = match.search_request();
    search.limits.time = match.move_budget();
    const Opponent& opponent = match.terms().opponent;
    if (const auto* matched = std::get_if<Matched>(&opponent)) {
        return best_move_in(match, choose_move(Elo{matched->rating}, search, context.stop));
    }
    return best_move_in(match, choose_move(std::get<Level>(opponent), search, context.stop));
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
