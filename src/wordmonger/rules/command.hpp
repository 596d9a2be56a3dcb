#pragma once

#include <variant>

#include "wordmonger/rules/cell.hpp"

namespace parlor::wordmonger {

/// Plays the word that reads from `from` to `to`.
struct SubmitWord {
    Cell from;
    Cell to;
    /// It is one of the player's own words. A relaxed run takes those, at the lowest quality.
    bool own = false;

    bool operator==(const SubmitWord&) const = default;
};

/// Carries the tile at `from` to `to`. Between neighbours, that is a swap.
struct SlideTile {
    Cell from;
    Cell to;

    bool operator==(const SlideTile&) const = default;
};

/// Gives up the last tiles of a relaxed level. It is ignored at any other time.
struct EndLevel {
    bool operator==(const EndLevel&) const = default;
};

/// All that a player can do. Any cells may be given: a command that makes no sense is refused.
using Command = std::variant<SubmitWord, SlideTile, EndLevel>;

/// A command, and the value of `State::run.ticks` when it was given.
struct TimedCommand {
    int tick = 0;
    Command command;

    bool operator==(const TimedCommand&) const = default;
};

}  // namespace parlor::wordmonger
