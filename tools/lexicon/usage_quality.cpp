#include "tools/lexicon/usage_quality.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "wordmonger/rules/tiles/tile_set.hpp"

namespace parlor::wordmonger {
namespace {

struct UsagePoint {
    int usage;
    int value;
};

/// The highest quality that pays ×2.
constexpr int everyday_tenths = 24;

/// Quality in tenths, which runs straight from each point to the next.
constexpr std::array<UsagePoint, 7> quality_curve{
    {{0, 50}, {7, 46}, {22, 34}, {everyday_usage, everyday_tenths}, {46, 14}, {54, 10}, {highest_usage, 10}}};

/// The least usage of each size.
constexpr std::array<UsagePoint, 6> size_steps{{{46, 10}, {38, 20}, {30, 35}, {25, 50}, {21, 70}, {0, 80}}};

/// Three tiles often make a word by chance. They pay ×2 at most, and ×1 if one is a dear letter.
constexpr int three_letter_discount_tenths = 6;
constexpr int cheap_three_letter_limit_tenths = 24;
constexpr int dear_three_letter_limit_tenths = 14;
constexpr int dear_letter_value = 8;

int curve_tenths(int usage) {
    const std::span<const UsagePoint> points(quality_curve);
    const auto above =
        std::ranges::lower_bound(points.begin() + 1, points.end() - 1, usage, {}, &UsagePoint::usage);
    const UsagePoint& below = *(above - 1);
    const int run = above->usage - below.usage;
    return below.value - ((below.value - above->value) * (usage - below.usage) + run / 2) / run;
}

}  // namespace

int quality_from_usage(std::string_view word, int usage, WordLanguage language) {
    int tenths = curve_tenths(usage);
    if (word.size() == 3) {
        const bool dear = std::ranges::any_of(
            word, [&](char letter) { return letter_value(letter, language) >= dear_letter_value; });
        tenths = std::min(tenths - three_letter_discount_tenths,
                          dear ? dear_three_letter_limit_tenths : cheap_three_letter_limit_tenths);
    }
    return std::max(tenths, quality_curve.back().value);
}

void lean_towards_plurals(WordTable& words) {
    constexpr int most_tenths = 4;
    for (auto& [word, info] : words) {
        const auto plural = words.find(word + 's');
        if (plural != words.end() && info.quality_tenths > everyday_tenths) {
            const int gap = plural->second.quality_tenths - info.quality_tenths;
            info.quality_tenths += std::clamp(gap / 2, 0, most_tenths);
        }
    }
}

int size_from_usage(int usage) {
    return std::ranges::find_if(size_steps, [&](const UsagePoint& step) { return usage >= step.usage; })
        ->value;
}

}  // namespace parlor::wordmonger
