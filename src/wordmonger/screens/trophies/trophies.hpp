#pragma once

#include <bitset>
#include <span>
#include <string>
#include <string_view>

#include "wordmonger/screens/records/records.hpp"

namespace parlor::wordmonger {

/// What a trophy counts.
enum class Measure : std::uint8_t {
    Words,
    Vocabulary,
    WordLength,
    WordPoints,
    WordQuality,
    Hattricks,
    BonusWords,
    Bombs,
    ClearedBoards,
    Level,
    Score,
    Streak,
    Pars,
    Stars,
    Challenges
};

struct Trophy {
    /// Not yet translated.
    std::string_view name;
    Measure measure;
    int needed;
    /// "bronze", "silver" or "gold".
    std::string_view metal;
};

inline constexpr std::size_t trophy_count = 25;

/// A bit for each of `all_trophies`.
using TrophySet = std::bitset<trophy_count>;

std::span<const Trophy> all_trophies();

/// How far the player has come. Trophies are not stored: they follow from the records.
int amount_of(Measure measure, Records& records);

TrophySet earned_trophies(Records& records);

/// What must be done for it, as a sentence.
std::string task_of(const Trophy& trophy, const text::Translator& text);

}  // namespace parlor::wordmonger
