#pragma once

#include <string>

#include "wordmonger/rules/tuning.hpp"

namespace parlor::wordmonger {

struct PlayedWord {
    /// Empty until a word has been played.
    std::string word;
    int points = 0;

    bool operator==(const PlayedWord&) const = default;
};

/// What the player has done over a level, or over a whole run.
struct Figures {
    int ticks = 0;
    int points = 0;
    int words = 0;
    int letters = 0;
    int slides = 0;
    int hattricks = 0;
    int bonus_words = 0;
    int bombs_defused = 0;
    int tiles_broken = 0;
    /// The word with the most points; the earliest among equals.
    PlayedWord best;
    /// The word with the most letters; the best among equals.
    PlayedWord longest;

    void add_word(const PlayedWord& played);

    bool operator==(const Figures&) const = default;
};

/// Two moving averages of how the player is doing. Both are 0 until the first word.
struct Powers {
    /// Word power: the quality of recent words, 1000 to 5000.
    int word_thousandths = 0;
    /// Speed power: letters cleared per minute.
    int speed_thousandths = 0;

    void add_word(int letters, int quality_tenths, const Tuning& tuning);
    void pass_second(const Tuning& tuning);

    bool operator==(const Powers&) const = default;
};

}  // namespace parlor::wordmonger
