#include "chess/engine/search.hpp"

#include <algorithm>

namespace parlor::chess {

void SearchLimits::cap_time(std::chrono::milliseconds cap) {
    time = std::min(time.value_or(cap), cap);
    if (overtime) {
        overtime = std::min(*overtime, cap - *time);
    }
}

SearchRequest request_for(const Game& game, SearchLimits limits, std::uint64_t seed) {
    return {game.position(), game.history(), std::move(limits), seed,
            human::recent_moves(game, game.moves().size())};
}

std::vector<Move> allowed_moves(const SearchRequest& request) {
    const MoveList legal = request.position.legal_moves();
    const std::vector<Move>& wanted = request.limits.root_moves;
    std::vector<Move> moves(legal.begin(), legal.end());
    const auto unwanted = [&](Move move) { return std::ranges::find(wanted, move) == wanted.end(); };
    if (!std::ranges::all_of(moves, unwanted)) {
        std::erase_if(moves, unwanted);
    }
    return moves;
}

}  // namespace parlor::chess
