#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

/// How a word's points come about.
struct WordScore {
    /// The sum of the letters' values.
    int raw = 0;
    /// The same, with each value multiplied by the gem beneath it.
    int multiplied = 0;
    int quality_tenths = 0;
    /// The quality rounded half up: 1 to 5.
    int quality_factor = 0;
    bool bonus = false;
    bool hattrick = false;
    int points = 0;
    /// On a journey, the part of `points` that is for the word's length, and whether the goal asks for the
    /// word.
    int length_bonus = 0;
    bool themed = false;

    bool operator==(const WordScore&) const = default;
};

struct ScoredWord {
    std::string word;
    /// In the order read.
    std::vector<PlacedTile> tiles;
    WordScore score;

    bool operator==(const ScoredWord&) const = default;
};

/// The word's quality rounded half up: 1 to 5.
constexpr int quality_factor(WordInfo info) {
    return (info.quality_tenths + 5) / 10;
}

enum class WordRefusal { NotInLine, Gap, TooShort, NotAWord };

/// What the word from `from` to `to` would score if it were played now, or why it would be refused.
/// `own` is as in `SubmitWord`.
Result<ScoredWord, WordRefusal> score_word(const State& state, Cell from, Cell to, const Lexicon& lexicon,
                                           bool own = false);

}  // namespace parlor::wordmonger
