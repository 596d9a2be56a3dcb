#pragma once

#include <variant>

#include "wordmonger/rules/tiles/cell.hpp"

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

/// Gives up the last tiles of a level. It is ignored unless `may_end_level`.
struct EndLevel {
    bool operator==(const EndLevel&) const = default;
};

/// Ends the run where it stands.
struct EndRun {
    bool operator==(const EndRun&) const = default;
};

/// Takes back the last word or slide. The rules ignore it: it is a `Session` that remembers the past.
struct Undo {
    bool operator==(const Undo&) const = default;
};

/// All that a player can do. Any cells may be given: a command that makes no sense is refused.
using Command = std::variant<SubmitWord, SlideTile, EndLevel, EndRun, Undo>;

/// A command, and the value of `State::run.ticks` when it was given.
struct TimedCommand {
    int tick = 0;
    Command command;

    bool operator==(const TimedCommand&) const = default;
};

}  // namespace parlor::wordmonger
