#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "wordmonger/rules/step.hpp"

namespace parlor::wordmonger {

/// What the tutorial waits for the player to do.
struct Lesson {
    enum class Topic : std::uint8_t { Swap, Word, Slide, Defuse, Farewell };

    Topic topic = Topic::Swap;
    /// Where the gesture starts and ends. The farewell has none.
    Cell from;
    Cell to;

    /// The cells that the lesson is about, from first to last.
    std::vector<Cell> cells() const;

    /// Whether a press on `cell` can be part of the answer.
    bool allows_press(Cell cell) const;

    /// Whether `command` is the answer. Keys slide one cell at a time, so they may give part of a slide.
    bool accepts(const Command& command, bool by_key) const;

    bool operator==(const Lesson&) const = default;
};

/// What the lessons have the player spell.
struct TutorialWords {
    /// Three letters. The last must first change places with `in_the_way`.
    std::string_view first;
    char in_the_way;
    /// Four letters, of which the first is the bomb.
    std::string_view second;
};

const TutorialWords& tutorial_words(WordLanguage language);

/// A first level with its last-dealt tiles rigged for the lessons.
State rig_for_tutorial(State state);
State tutorial_start(std::uint64_t seed, const Rules& rules = latest_rules(),
                     WordLanguage language = WordLanguage::English);

/// The lesson that `state` stands at, if any. Time stands still throughout the tutorial, and each lesson
/// has its own board, so a saved run needs nothing more to resume at the right one.
std::optional<Lesson> lesson_at(const State& state, const Lexicon& lexicon);

/// Obeys a command that the lesson accepted, with the script's hazards in place of the dice's.
Outcome obey_in_tutorial(State state, const Command& command, const Lexicon& lexicon);

/// The run as it goes on when the tutorial is left, at any lesson: without the scripted bomb.
State leave_tutorial(State state);

}  // namespace parlor::wordmonger
