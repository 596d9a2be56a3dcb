#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wordmonger/lexicon/lexicon.hpp"
#include "wordmonger/rules/command.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

/// All that it takes to play a run again: how it began, and what the player did.
struct Replay {
    /// Of a run that is about to start.
    static Replay begin(Mode mode, std::uint64_t seed, bool tutorial, const Lexicon& lexicon,
                        const Rules& rules = latest_rules());

    /// 0 if the run's beginning is not known.
    int rules_version = 0;
    WordLanguage language = WordLanguage::English;
    int lexicon_edition = 0;
    /// Tells the edition from what a build with other word lists makes of it.
    std::uint64_t lexicon_fingerprint = 0;
    /// Whether offensive words were refused.
    bool for_family = false;
    Mode mode = Mode::Classic;
    Variant variant{};
    std::uint64_t seed = 0;
    /// For a run that began with the tutorial: how many of the commands answered its lessons.
    std::optional<int> lesson_commands;
    std::vector<TimedCommand> commands;
    /// How far the run has come.
    int ticks = 0;
    int points = 0;

    /// `rules` are those of `rules_version`.
    State first_state(const Rules& rules) const;

    bool operator==(const Replay&) const = default;
};

}  // namespace parlor::wordmonger
