#include "chess/screens/game/hint_search.hpp"

#include "chess/notation/uci_move.hpp"
#include "chess/saves/match_json.hpp"
#include "chess/screens/game/search_jobs.hpp"

namespace parlor::chess {

void HintSearch::start(const Match& match) {
    if (job_.running()) {
        return;
    }
    job_.start(
        ChessHintRequest{encode_match(match)},
        [this, position = match.position()](const FoundMove& reply) {
            const Move found = parse_uci(position, reply.move).value();
            move_ = found;
            on_found_(found);
        },
        [this](const std::string& cause) {
            context_.effects.notify(context_.text.tr("No hint could be found: {0}", cause));
        });
}

void HintSearch::clear() {
    cancel();
    move_.reset();
}

}  // namespace parlor::chess
