#pragma once

#include <cstdint>

#include "wordmonger/play/replays/replay.hpp"

namespace parlor::wordmonger {

/// One board of the journey in one language.
struct JourneyBoard {
    std::uint64_t seed = 0;
    Terms terms;

    bool operator==(const JourneyBoard&) const = default;
};

/// `board` is from 1 to `planned_boards`.
JourneyBoard stored_board(int board, WordLanguage language);

/// How a try at the board begins.
Replay opening_of(const JourneyBoard& board, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
