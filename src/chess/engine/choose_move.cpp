#include "chess/engine/choose_move.hpp"

#include <algorithm>

#include "chess/engine/book.hpp"
#include "chess/engine/classic/endgame.hpp"
#include "chess/engine/classic/search.hpp"
#include "chess/engine/grades.hpp"
#include "chess/engine/master.hpp"

namespace parlor::chess {
namespace {

constexpr int step_up_lead_centipawns = 200;

/// Enough to see the waiting move that a mate with king and rook needs.
constexpr int bare_king_depth_plies = 7;
constexpr std::uint64_t bare_king_nodes = 20'000;

/// Players below easy know the book up to this move.
constexpr int beginners_last_book_move = 2;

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
    if (!caps(level).depth && level != Level::Master) {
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
    if (elo.points >= rating(Level::Easy) || request.position.fullmove_number() <= beginners_last_book_move) {
        if (auto known = book_move(request)) {
            return known;
        }
    }
    strong::Engine engine({.hash_megabytes = 1});
    const strong::Handicap handicap = classic::faces_bare_king(request.position)
                                          ? strong::Handicap{.nodes = bare_king_nodes}
                                          : handicap_for(elo);
    const std::vector<SearchResult> lines =
        engine.search(with_masters_time(request), stop, on_depth, handicap);
    return lines.empty() ? std::nullopt : std::optional(lines.front());
}

}  // namespace parlor::chess
