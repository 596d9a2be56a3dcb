#include "chess/coach/analyst.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "chess/rules/status.hpp"

namespace parlor::chess::coach {
namespace {

/// Enough for these short searches, and quick to clear.
constexpr int analyst_hash_megabytes = 4;

/// The reversible end of `history`, with the positions that stood only once blanked. An engine may score any
/// repetition as a draw, but a player who repeats once has thrown nothing away.
std::vector<Key> drawing_history(const Position& position, std::span<const Key> history) {
    const auto recent = history.last(std::min<std::size_t>(history.size(), position.halfmove_clock()));
    std::vector<Key> keys;
    for (const Key key : recent) {
        const bool stands_twice = key == position.key() || std::ranges::count(recent, key) > 1;
        keys.push_back(stands_twice ? key : Key{});
    }
    return keys;
}

}  // namespace

Analyst::Analyst(const std::atomic<bool>& stop, const Workers& workers)
    : engine_({.hash_megabytes = analyst_hash_megabytes}, workers), stop_(&stop) {}

Analysis Analyst::best_play(const Position& position, std::span<const Key> history, std::uint64_t nodes) {
    switch (status(position, history)) {
        case Status::Ongoing:
            return search(position, history, {.nodes = nodes});
        case Status::Checkmate:
            return {evaluation_of({.mate_in = 0}, position.side_to_move())};
        default:
            return {};
    }
}

std::optional<Analysis> Analyst::alternative_to(Move move, const Position& position,
                                                std::span<const Key> history, std::uint64_t nodes) {
    SearchLimits limits{.nodes = nodes};
    std::ranges::remove_copy(position.legal_moves(), std::back_inserter(limits.root_moves), move);
    if (limits.root_moves.empty()) {
        return std::nullopt;
    }
    return search(position, history, std::move(limits));
}

Analysis Analyst::search(const Position& position, std::span<const Key> history, SearchLimits limits) {
    engine_.clear();
    std::vector<SearchResult> results =
        engine_.search({position, drawing_history(position, history), std::move(limits)}, *stop_);
    SearchResult& best = results.front();
    best.line.resize(std::min(best.line.size(), longest_line));
    return {evaluation_of(best.score, position.side_to_move()), std::move(best.line)};
}

}  // namespace parlor::chess::coach
