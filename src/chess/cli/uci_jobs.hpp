#pragma once

// The work that "go" starts. Each job writes its progress to `out`, which must outlive it.

#include "chess/cli/search_thread.hpp"
#include "chess/engine/level.hpp"
#include "chess/engine/search.hpp"

namespace parlor::chess {

inline constexpr std::string_view no_best_move = "bestmove 0000";

/// An "info" line for each depth, or "info string book"; then "bestmove".
SearchThread::Job search_job(Level level, SearchRequest request, LineWriter& out);

/// Each move's count, then the total.
SearchThread::Job perft_job(const Position& position, int depth, LineWriter& out);

}  // namespace parlor::chess
