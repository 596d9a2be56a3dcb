#pragma once

// The strong search with the exact one for mates, which sees the sacrifices and zugzwangs that pruning hides.

#include <atomic>
#include <optional>

#include "chess/engine/search.hpp"
#include "chess/engine/strong/engine.hpp"

namespace parlor::chess {

/// The best move. It looks briefly for a short mate first. Nothing if there is no legal move.
std::optional<SearchResult> master_move(strong::Engine& engine, const SearchRequest& request,
                                        const std::atomic<bool>& stop, const DepthCallback& on_depth);

/// A mate within `moves` if there is one, and otherwise the best move. Only the request's limits and `stop`
/// can end it before it has proved that there is none.
std::optional<SearchResult> search_for_mate(strong::Engine& engine, const SearchRequest& request, int moves,
                                            const std::atomic<bool>& stop, const DepthCallback& on_depth);

}  // namespace parlor::chess
