#pragma once

// What every search is given and what it reports.

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "chess/engine/human/situation.hpp"

namespace parlor::chess {

struct SearchResult;

/// A search ends at the first limit that it reaches.
struct SearchLimits {
    std::optional<int> depth;  ///< plies
    std::optional<std::uint64_t> nodes;
    std::optional<std::chrono::milliseconds> time;
    std::vector<Move> root_moves;  ///< choose among these; if none is legal, among all
    bool use_book = true;          ///< answer from the opening book, if it has a move
    int lines = 1;                 ///< how many best lines to find; the classic search finds one
    /// When set, `time` is a soft limit: the strong search may stop sooner, or run over by this much.
    std::optional<std::chrono::milliseconds> overtime;
    bool level_caps_time = true;
    std::optional<std::uint64_t> soft_nodes;  ///< the strong search begins no new depth after this many
    /// The strong search asks this after each depth, with its best line, and ends if so. May be empty.
    std::function<bool(const SearchResult&)> is_enough{};

    /// Ensures that no search takes longer than `cap`.
    void cap_time(std::chrono::milliseconds cap);
};

/// Owns all its data, so that it can be handed to another thread.
struct SearchRequest {
    Position position;
    std::vector<Key> history;  ///< as `Game::history`
    SearchLimits limits;
    std::uint64_t seed = 0;  ///< decides between moves of equal score
    /// From `human::recent_moves`. Only the opponents that play like people look at them.
    std::vector<human::PastMove> recent{};
};

/// A request for the next move of `game`.
SearchRequest request_for(const Game& game, SearchLimits limits = {}, std::uint64_t seed = 0);

/// The legal moves that the request's limits leave to choose from.
std::vector<Move> allowed_moves(const SearchRequest& request);

/// How good a position is for the side to move.
struct Score {
    int centipawns = 0;          ///< beyond any material advantage when there is a mate
    std::optional<int> mate_in;  ///< moves to mate; negative when being mated

    bool operator==(const Score&) const = default;
};

struct SearchResult {
    std::vector<Move> line;  ///< the best play for both sides; never empty
    Score score;
    int depth = 0;  ///< 0 if the search was stopped before it finished one ply
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{};
    bool from_book = false;  ///< nothing was searched: the line is one move, and the score is level
    int rank = 1;            ///< among the best lines

    Move best_move() const { return line.front(); }
};

/// Called on the searching thread after each finished depth. May be empty.
using DepthCallback = std::function<void(const SearchResult&)>;

}  // namespace parlor::chess
