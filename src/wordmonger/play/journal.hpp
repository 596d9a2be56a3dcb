#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "wordmonger/rules/command.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

/// Raise this with any change to the rules or their tuning that could alter a run.
inline constexpr int rules_version = 1;

inline constexpr std::size_t largest_replay_bytes = 16U << 20U;

/// All that it takes to play a run again. As text it is a replay file.
struct Journal {
    /// Of a run that is about to start.
    static Journal begin(Mode mode, std::uint64_t seed, bool tutorial, const Lexicon& lexicon);

    /// 0 if the run's beginning is not known.
    int rules = 0;
    std::uint64_t lexicon = 0;
    Mode mode = Mode::Classic;
    std::uint64_t seed = 0;
    /// For a run that began with the tutorial: how many of the commands answered its lessons.
    std::optional<int> lesson_commands;
    std::vector<TimedCommand> commands;
    /// How far the run has come.
    int ticks = 0;
    int points = 0;

    State first_state() const;

    bool operator==(const Journal&) const = default;
};

std::string encode_journal(const Journal& journal);

/// Any text may be given. One that is cut, altered or too large is refused with the cause.
Result<Journal> decode_journal(std::string_view text);

}  // namespace parlor::wordmonger
