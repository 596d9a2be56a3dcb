#include "chess/coach/checking_mates.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "chess/engine/mate_search.hpp"
#include "chess/engine/strong/values.hpp"

namespace parlor::chess::coach {
namespace {

constexpr int most_checks = 7;
/// For each search for a mate. Its nodes cost a small part of what the strong search's do.
constexpr std::uint64_t most_nodes = 50'000;

std::optional<SearchResult> mate_by_checks(const SearchRequest& request, const std::atomic<bool>& stop) {
    SearchBudget budget({.nodes = std::min(request.limits.nodes.value_or(most_nodes), most_nodes)}, stop);
    return find_mate(request, most_checks, budget, Attack::ChecksOnly);
}

/// The play that starts with `move`, if the other side then mates by checks.
std::optional<SearchResult> downfall(const SearchRequest& request, Move move, const std::atomic<bool>& stop) {
    SearchRequest reply{request.position.play(move), request.history, {.nodes = request.limits.nodes}};
    reply.history.push_back(request.position.key());
    std::optional<SearchResult> mate = mate_by_checks(reply, stop);
    if (mate) {
        mate->line.insert(mate->line.begin(), move);
        mate->score = strong::to_score(++mate->depth - strong::mate_value);
    }
    return mate;
}

}  // namespace

SearchResult search_minding_checks(const SearchRequest& request, const Search& search,
                                   const std::atomic<bool>& stop) {
    SearchResult best = search(request);
    if (best.score.mate_in) {
        return best;
    }
    if (auto mate = mate_by_checks(request, stop)) {
        return std::move(*mate);
    }
    std::optional<SearchResult> longest = downfall(request, best.best_move(), stop);
    if (!longest) {
        return best;
    }
    SearchRequest others = request;
    std::erase_if(others.limits.root_moves, [&](Move move) {
        const auto mate = downfall(request, move, stop);
        if (mate && mate->depth > longest->depth) {
            longest = mate;
        }
        return mate.has_value();
    });
    if (others.limits.root_moves.empty()) {
        return std::move(*longest);
    }
    SearchResult other = search(others);
    return other.score.centipawns > longest->score.centipawns ? std::move(other) : std::move(*longest);
}

}  // namespace parlor::chess::coach
