#include "tools/lexicon/quality.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "wordmonger/lexicon/quality.hpp"

namespace parlor::wordmonger {
namespace {

struct SizeRating {
    int scowl_size;
    int tenths;
};

constexpr std::array<SizeRating, 9> size_ratings{
    {{10, 15}, {20, 21}, {35, 27}, {40, 29}, {50, 33}, {55, 34}, {60, 36}, {70, 40}, {80, 44}}};

constexpr int lowest_tenths = 10 * lowest_quality;
constexpr int highest_tenths = 10 * highest_quality;
constexpr int three_letter_limit_tenths = 24;
constexpr double tenths_per_tenfold_use = 3;
constexpr int undefined_bonus_tenths = 4;
constexpr int undefined_bonus_from_size = 50;
constexpr int full_length_letters = 5;
constexpr int tenths_per_missing_letter = 3;
constexpr int largest_familiar_name_size = 50;

int tenths_for_size(int scowl_size) {
    const auto* rating = std::ranges::lower_bound(size_ratings, scowl_size, {}, &SizeRating::scowl_size);
    return rating == size_ratings.end() ? size_ratings.back().tenths : rating->tenths;
}

int rarity_tenths(const Familiarity& word) {
    const int tenths = tenths_for_size(word.scowl_size);
    if (word.tag_count) {
        // No whole count comes near a rounding boundary, so every maths library agrees.
        return tenths -
               static_cast<int>(std::lround(tenths_per_tenfold_use * std::log10(1 + *word.tag_count)));
    }
    // The everyday words that WordNet lacks are pronouns, prepositions and the like.
    if (word.scowl_size == size_ratings.front().scowl_size) {
        return lowest_tenths;
    }
    return word.scowl_size >= undefined_bonus_from_size ? tenths + undefined_bonus_tenths : tenths;
}

}  // namespace

int rate_quality_tenths(const Familiarity& word) {
    int tenths = rarity_tenths(word);
    // Whoever plays PARIS is thinking of the city, and has not found a rare word.
    if (word.name_size && *word.name_size <= largest_familiar_name_size &&
        *word.name_size < word.scowl_size) {
        tenths = std::min(tenths, tenths_for_size(*word.name_size));
    }
    tenths -= tenths_per_missing_letter * std::max(0, full_length_letters - word.letters);
    return std::clamp(tenths, lowest_tenths, word.letters == 3 ? three_letter_limit_tenths : highest_tenths);
}

}  // namespace parlor::wordmonger
