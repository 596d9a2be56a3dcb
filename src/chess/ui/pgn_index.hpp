#pragma once

#include <functional>
#include <istream>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "chess/pgn/pgn_reader.hpp"

namespace parlor::chess {

/// Finds where each game of a PGN text starts, on a thread of its own, so that any can be read on demand.
/// It keeps only bookmarks, so a file of millions of games takes little memory.
class PgnIndex {
public:
    /// Gives a new, seekable stream of the same text at each call.
    using Source = std::function<std::unique_ptr<std::istream>()>;

    struct Progress {
        int games = 0;
        /// How many of `games` cannot be read.
        int faulty = 0;
        std::uint64_t bytes = 0;
        bool finished = false;

        bool operator==(const Progress&) const = default;
    };

    explicit PgnIndex(const Source& source);

    Progress progress() const;

    /// Reads a game again. `place` counts from 0, and must be under `progress().games`.
    Result<PgnGame, PgnError> game(int place);

private:
    void scan(std::istream& text, const std::stop_token& stop);

    std::unique_ptr<std::istream> for_games_;
    mutable std::mutex mutex_;
    std::vector<PgnBookmark> bookmarks_;
    Progress progress_;
    std::jthread scanner_;
};

/// Pasted text as PGN: a lone FEN becomes a game with no moves, and anything else stays as it is.
std::string pasted_as_pgn(std::string text);

}  // namespace parlor::chess
