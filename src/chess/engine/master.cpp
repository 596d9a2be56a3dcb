#include "chess/engine/master.hpp"

#include <algorithm>

#include "chess/engine/mate_search.hpp"

namespace parlor::chess {
namespace {

constexpr int short_mate_moves = 3;
/// Some thousandths of a second, and never more than a small share of what the move may take.
constexpr std::uint64_t short_mate_nodes = 300'000;
constexpr std::uint64_t short_mate_nodes_per_millisecond = 500;
/// Longer mates are slow to prove, so the ordinary search gets plies to make up for its reductions.
constexpr int quickly_proved_moves = 5;
constexpr int spare_plies_per_long_move = 4;
/// For finding a shorter mate than one that is known.
constexpr std::uint64_t shortening_nodes = 50'000'000;

std::optional<SearchResult> first_of(const std::vector<SearchResult>& lines) {
    return lines.empty() ? std::nullopt : std::optional(lines.front());
}

std::optional<SearchResult> short_mate(const SearchRequest& request, const std::atomic<bool>& stop) {
    const SearchLimits& limits = request.limits;
    std::uint64_t nodes = std::min(short_mate_nodes, limits.nodes.value_or(UINT64_MAX) / 4);
    if (limits.time) {
        nodes = std::min(nodes,
                         static_cast<std::uint64_t>(limits.time->count()) * short_mate_nodes_per_millisecond);
    }
    SearchBudget budget({.nodes = nodes}, stop);
    return find_mate(request, std::min(short_mate_moves, limits.depth.value_or(2 * short_mate_moves) / 2),
                     budget);
}

}  // namespace

std::optional<SearchResult> master_move(strong::Engine& engine, const SearchRequest& request,
                                        const std::atomic<bool>& stop, const DepthCallback& on_depth) {
    auto mate = short_mate(request, stop);
    if (!mate) {
        return first_of(engine.search(request, stop, on_depth));
    }
    if (!on_depth) {
        return mate;
    }
    SearchRequest others = request;
    others.limits.root_moves = allowed_moves(request);
    std::erase(others.limits.root_moves, mate->best_move());
    on_depth(*mate);
    if (--others.limits.lines > 0 && !others.limits.root_moves.empty()) {
        engine.search(others, stop, [&](SearchResult line) {
            if (line.rank++ == 1) {
                mate->depth = line.depth;
                on_depth(*mate);
            }
            on_depth(line);
        });
    }
    return mate;
}

std::optional<SearchResult> search_for_mate(strong::Engine& engine, const SearchRequest& request, int moves,
                                            const std::atomic<bool>& stop, const DepthCallback& on_depth) {
    // The ordinary search finds most long mates far sooner, and gives the move to play if there is none.
    const SearchBudget whole(request.limits, stop);
    SearchRequest ordinary = request;
    SearchLimits& limits = ordinary.limits;
    const int depth = 2 * moves + spare_plies_per_long_move * std::max(moves - quickly_proved_moves, 0);
    limits.depth = std::min(limits.depth.value_or(depth), depth);
    limits.nodes = limits.nodes ? std::optional(*limits.nodes / 2) : std::nullopt;
    if (limits.time) {
        limits.cap_time(*limits.time / 2);
    }
    auto best = master_move(engine, ordinary, stop, on_depth);
    if (!best) {
        return best;
    }
    const int known = best->score.mate_in.value_or(0);
    const bool has_mate = known > 0 && known <= moves;
    SearchLimits rest{.nodes = limits.nodes, .time = request.limits.time};
    if (rest.time) {
        *rest.time -= whole.elapsed();
    }
    if (has_mate) {
        rest.nodes = std::min(rest.nodes.value_or(shortening_nodes), shortening_nodes);
    }
    SearchBudget budget(rest, stop);
    auto mate = find_mate(
        request, has_mate ? known - 1 : std::min(moves, (request.limits.depth.value_or(2 * moves) + 1) / 2),
        budget);
    if (mate && on_depth) {
        on_depth(*mate);
    }
    return mate ? mate : best;
}

}  // namespace parlor::chess
