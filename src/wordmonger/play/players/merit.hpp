#pragma once

#include <cstdint>

#include "wordmonger/rules/score.hpp"

namespace parlor::wordmonger {

/// What is most worth celebrating about a played word.
enum class Merit : std::uint8_t { None, Themed, SixLetters, Rare, Hattrick, SevenLetters, Bonus };

/// The least quality at which a word counts as rare.
inline constexpr int rare_quality_factor = 4;

inline Merit merit_of(const ScoredWord& played) {
    const WordScore& score = played.score;
    if (score.bonus || score.hattrick) {
        return score.bonus ? Merit::Bonus : Merit::Hattrick;
    }
    if (std::ssize(played.word) == longest_word) {
        return Merit::SevenLetters;
    }
    if (score.quality_factor >= rare_quality_factor) {
        return Merit::Rare;
    }
    if (std::ssize(played.word) == longest_word - 1) {
        return Merit::SixLetters;
    }
    return score.themed ? Merit::Themed : Merit::None;
}

}  // namespace parlor::wordmonger
