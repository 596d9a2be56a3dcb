#include "tools/lexicon/compiled_words.hpp"

#include <algorithm>

#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {

void cap_added_s(WordTable& words) {
    // Alphabetical order settles each word before its longer form.
    for (const auto& [word, info] : words) {
        if (const auto longer = words.find(word + 's'); longer != words.end()) {
            longer->second.quality_tenths = std::min(longer->second.quality_tenths, info.quality_tenths);
        }
    }
}

Result<void> check_bonus_words(const CompiledWords& compiled,
                               const std::function<bool(const std::string&)>& is_base_form) {
    constexpr std::size_t shortest_bonus_word = 4;
    std::string unsuitable;
    for (const std::string& word : compiled.bonus) {
        const auto entry = compiled.words.find(word);
        if (word.size() < shortest_bonus_word || entry == compiled.words.end() ||
            !entry->second.suggestible || !is_base_form(word)) {
            unsuitable.append(" ").append(text_of(word));
        }
    }
    if (!unsuitable.empty()) {
        return fail("bonus words must be suggestible base forms of four letters or more:{}", unsuitable);
    }
    return {};
}

void explain_refusals(CompiledWords& compiled, const WordSet& spellings, Definition::Kind reason) {
    for (const std::string& spelling : spellings) {
        if (!compiled.words.contains(spelling)) {
            compiled.definitions.try_emplace(spelling, Definition{.kind = reason});
        }
    }
}

}  // namespace parlor::wordmonger
