#include "tools/lexicon/inflection.hpp"

#include <algorithm>

namespace parlor::wordmonger {
namespace {

bool is_vowel(char c) {
    return std::string_view("aeiou").find(c) != std::string_view::npos;
}

bool ends_in_consonant_and_y(std::string_view stem) {
    return stem.size() >= 2 && stem.back() == 'y' && !is_vowel(stem[stem.size() - 2]);
}

std::string replace_end(std::string_view stem, std::size_t dropped, std::string_view ending) {
    return std::string(stem.substr(0, stem.size() - dropped)).append(ending);
}

/// One syllable that ends in one vowel and one consonant. In longer stems doubling depends on the
/// stress, which the spelling does not show; WordNet lists those forms as exceptions.
bool doubles_last_letter(std::string_view stem) {
    return stem.size() >= 2 && stem.find_first_of("aeiou") == stem.size() - 2 &&
           std::string_view("aeiouwxy").find(stem.back()) == std::string_view::npos;
}

std::string with_s(std::string_view stem) {
    if (ends_in_consonant_and_y(stem)) {
        return replace_end(stem, 1, "ies");
    }
    const bool hisses = stem.ends_with('s') || stem.ends_with('x') || stem.ends_with('z') ||
                        stem.ends_with("ch") || stem.ends_with("sh");
    return replace_end(stem, 0, hisses ? "es" : "s");
}

/// Adds -ed, -er, -est or -ing.
std::string with_ending(std::string_view stem, std::string_view ending) {
    if (doubles_last_letter(stem)) {
        return std::string(stem).append(1, stem.back()).append(ending);
    }
    if (ending != "ing") {
        return ends_in_consonant_and_y(stem) ? replace_end(stem, 1, "i").append(ending)
                                             : replace_end(stem, stem.ends_with('e') ? 1 : 0, ending);
    }
    if (stem.ends_with("ie")) {
        return replace_end(stem, 2, "ying");
    }
    const bool keeps_e =
        stem.size() <= 2 || stem.ends_with("ee") || stem.ends_with("oe") || stem.ends_with("ye");
    return replace_end(stem, stem.ends_with('e') && !keeps_e ? 1 : 0, ending);
}

}  // namespace

std::vector<std::string> regular_forms(std::string_view stem, PartOfSpeech part) {
    if (part == PartOfSpeech::Adverb) {
        return {};
    }
    if (part == PartOfSpeech::Adjective) {
        return {with_ending(stem, "er"), with_ending(stem, "est")};
    }
    std::vector<std::string> forms{with_s(stem)};
    if (stem.ends_with('o')) {
        forms.push_back(replace_end(stem, 0, "es"));
    }
    if (stem.ends_with("ch")) {
        forms.push_back(replace_end(stem, 0, "s"));  // epochs
    }
    if (part == PartOfSpeech::Verb) {
        forms.push_back(with_ending(stem, "ed"));
        forms.push_back(with_ending(stem, "ing"));
    } else if (stem.ends_with("man")) {
        forms.push_back(replace_end(stem, 2, "en"));
    }
    return forms;
}

std::vector<std::string> regular_stems(std::string_view word, PartOfSpeech part) {
    constexpr std::size_t longest_ending = 4;  // a doubled letter and -ing
    constexpr std::array<std::string_view, 6> endings{"s", "ed", "ing", "er", "est", "men"};
    std::vector<std::string> stems;
    if (std::ranges::none_of(endings, [&](std::string_view ending) { return word.ends_with(ending); })) {
        return stems;
    }
    for (std::size_t dropped = 1; dropped <= longest_ending && dropped < word.size(); ++dropped) {
        for (const char* restored : {"", "e", "y", "ie", "an"}) {
            std::string stem = replace_end(word, dropped, restored);
            if (std::ranges::count(regular_forms(stem, part), word) > 0 &&
                std::ranges::count(stems, stem) == 0) {
                stems.push_back(std::move(stem));
            }
        }
    }
    return stems;
}

}  // namespace parlor::wordmonger
