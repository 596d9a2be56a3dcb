#pragma once

// The work that "go" starts. Each job writes its progress to `out`, which must outlive it.

#include "chess/engine/strong/engine.hpp"
#include "cli/chess/search_thread.hpp"
#include "cli/chess/uci_options.hpp"

namespace parlor::chess {

inline constexpr std::string_view no_best_move = "bestmove 0000";

/// An "info" line for each depth, or "info string book"; then "bestmove". `engine` must outlive it.
SearchThread::Job search_job(const UciOptions& options, strong::Engine& engine, SearchRequest request,
                             std::optional<int> mate_moves, LineWriter& out);

/// Each move's chance with people of `rating`, likeliest first; then "Predicted:".
SearchThread::Job predict_job(SearchRequest request, int rating, LineWriter& out);

/// Each move's count, then the total.
SearchThread::Job perft_job(const Position& position, int depth, LineWriter& out);

}  // namespace parlor::chess
