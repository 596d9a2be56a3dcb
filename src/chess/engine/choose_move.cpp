#include "chess/engine/choose_move.hpp"

#include <algorithm>

#include "chess/engine/book.hpp"
#include "chess/engine/classic/endgame.hpp"
#include "chess/engine/classic/search.hpp"
#include "chess/engine/human/player.hpp"
#include "chess/engine/master.hpp"

namespace parlor::chess {
namespace {

constexpr int step_up_lead_centipawns = 200;

/// Enough to see the waiting move that a mate with king and rook needs.
constexpr int bare_king_depth_plies = 7;

std::optional<SearchResult> book_move(const SearchRequest& request) {
    if (!request.limits.use_book) {
        return std::nullopt;
    }
    Random random(request.seed);
    const auto move = own_book().pick(request.position, random, request.limits.root_moves);
    return move ? std::optional(SearchResult{.line = {*move}, .from_book = true}) : std::nullopt;
}

std::optional<SearchResult> classic_move(Level level, const SearchRequest& request,
                                         const std::atomic<bool>& stop, const DepthCallback& on_depth) {
    SearchBudget budget(request.limits, stop);
    classic::Search search(request, budget);
    const auto search_as = [&](Level strength) {
        const int depth = std::max(*caps(strength).depth,
                                   classic::faces_bare_king(request.position) ? bare_king_depth_plies : 0);
        if (request.limits.level_caps_time) {
            budget.cap_time(caps(strength).time);
        }
        return search.deepen_to(std::min(depth, request.limits.depth.value_or(depth)), on_depth);
    };

    std::optional<SearchResult> result = search_as(level);
    if (level == Level::Easy && result && result->score.centipawns > step_up_lead_centipawns) {
        result = search_as(Level::Intermediate);
    }
    return result;
}

SearchRequest with_masters_time(SearchRequest request) {
    if (request.limits.level_caps_time) {
        request.limits.cap_time(caps(Level::Master).time);
    }
    return request;
}

}  // namespace

std::optional<SearchResult> choose_move(Level level, const SearchRequest& request,
                                        const std::atomic<bool>& stop, const DepthCallback& on_depth,
                                        strong::Engine* engine) {
    if (is_human_like(level)) {
        return choose_move(Elo{rating(level)}, request, stop, on_depth);
    }
    if (auto known = book_move(request)) {
        return known;
    }
    if (level != Level::Master) {
        return classic_move(level, request, stop, on_depth);
    }
    std::optional<strong::Engine> own;
    return master_move(engine != nullptr ? *engine : own.emplace(), with_masters_time(request), stop,
                       on_depth);
}

std::optional<SearchResult> choose_move(Elo elo, const SearchRequest& request, const std::atomic<bool>& stop,
                                        const DepthCallback& on_depth) {
    if (!request.position.has_legal_move()) {
        return std::nullopt;
    }
    return human::Player().choose({elo.points}, with_masters_time(request), stop, on_depth).result;
}

}  // namespace parlor::chess
