#include "chess/engine/choose_move.hpp"

#include <algorithm>

#include "chess/engine/book.hpp"
#include "chess/engine/classic_endgame.hpp"
#include "chess/engine/classic_search.hpp"

namespace parlor::chess {
namespace {

constexpr int step_up_lead_centipawns = 200;

/// Enough to see the waiting move that a mate with king and rook needs.
constexpr int bare_king_depth_plies = 7;

LevelCaps caps_in(const Position& position, Level level) {
    LevelCaps allowed = caps(level);
    if (classic::faces_bare_king(position)) {
        allowed.depth = std::max(allowed.depth, bare_king_depth_plies);
    }
    return allowed;
}

}  // namespace

std::optional<SearchResult> choose_move(Level level, const SearchRequest& request,
                                        const std::atomic<bool>& stop, const DepthCallback& on_depth) {
    if (request.limits.use_book) {
        Random random(request.seed);
        if (const auto move = own_book().pick(request.position, random, request.limits.root_moves)) {
            return SearchResult{.line = {*move}, .from_book = true};
        }
    }

    SearchBudget budget(request.limits, stop);
    classic::Search search(request, budget);
    const auto search_as = [&](Level strength) {
        const LevelCaps allowed = caps_in(request.position, strength);
        budget.cap_time(allowed.time);
        return search.deepen_to(std::min(allowed.depth, request.limits.depth.value_or(allowed.depth)),
                                on_depth);
    };

    std::optional<SearchResult> result = search_as(level);
    if (level == Level::Easy && result && result->score.centipawns > step_up_lead_centipawns) {
        result = search_as(Level::Intermediate);
    }
    return result;
}

}  // namespace parlor::chess
