#pragma once

#include <atomic>
#include <optional>

#include "chess/engine/level.hpp"
#include "chess/engine/search.hpp"
#include "chess/engine/strong/engine.hpp"

namespace parlor::chess {

/// The computer's move at `level`, within both the level's caps and the request's limits.
/// Nothing only if there is no legal move. It blocks, so call it off the interface thread; once another
/// thread sets `stop`, it returns the best move so far within about a millisecond.
///
/// While the opening book has a move, that is the answer and nothing is searched. Novice, beginner and
/// expert use no book: they open as people do.
///
/// Two cases search deeper than the level says. Easy plays as intermediate once its opponent is losing
/// by more than two pawns, and every level looks far enough ahead to mate a bare king.
///
/// Master uses `engine`, if one is given, and so builds on its earlier searches.
std::optional<SearchResult> choose_move(Level level, const SearchRequest& request,
                                        const std::atomic<bool>& stop, const DepthCallback& on_depth = {},
                                        strong::Engine* engine = nullptr);

/// A move like a person's of any rating. Novice, beginner and expert call this with their own ratings.
std::optional<SearchResult> choose_move(Elo elo, const SearchRequest& request, const std::atomic<bool>& stop,
                                        const DepthCallback& on_depth = {});

}  // namespace parlor::chess
