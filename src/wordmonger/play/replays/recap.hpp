#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <vector>

#include "wordmonger/play/replays/replay.hpp"
#include "wordmonger/play/replays/replay_error.hpp"
#include "wordmonger/play/solver.hpp"

namespace parlor::wordmonger {

inline constexpr std::size_t most_missed_words = 20;

/// A word, and the moment at which it was there to be had.
struct RecapWord {
    int level = 0;
    /// As it stood, before the offer's slide.
    Board board;
    Offer offer;
};

/// A look back at a level or a run.
struct Recap {
    /// In the order played.
    std::vector<RecapWord> played;
    /// The best that were readable or one slide away when the player moved or a level ended, most points
    /// first. Each is suggestible, is listed once, and was not played in its level in that or a better form.
    std::vector<RecapWord> missed;
};

/// Of one level, or else of the whole replay. It solves a board for every move, so a long run takes seconds;
/// once `stop` is set it returns what it has.
Result<Recap, ReplayError> recap_of(const Replay& replay, std::optional<int> level,
                                    const std::atomic<bool>& stop = {});

}  // namespace parlor::wordmonger
