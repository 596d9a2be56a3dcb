#include "tools/lexicon/compile.hpp"

#include <algorithm>

#include "tools/lexicon/define.hpp"
#include "tools/lexicon/gloss.hpp"
#include "tools/lexicon/inflection.hpp"
#include "tools/lexicon/quality.hpp"

namespace parlor::wordmonger {
namespace {

constexpr int largest_suggestible_size = 70;
constexpr std::size_t shortest_bonus_word = 4;

using Headwords = std::vector<const Headword*>;

ScowlSizes choose_words(const Scowl& scowl, const WordLists& lists) {
    ScowlSizes sizes = lists.added;
    sizes.insert(scowl.words.begin(), scowl.words.end());
    std::erase_if(sizes, [&](const auto& entry) { return lists.removed.contains(entry.first); });
    return sizes;
}

/// WordNet lacks many of the blocked words, so their forms come from the spelling rules alone.
WordSet with_inflections(const WordSet& words) {
    WordSet all = words;
    for (const std::string& word : words) {
        const std::vector<std::string> forms = regular_forms(word, PartOfSpeech::Verb);
        all.insert(forms.begin(), forms.end());
    }
    return all;
}

/// The count of the most used spelling among `headwords`, over all its parts of speech.
std::optional<int> tag_count_of(const Headwords& headwords) {
    std::map<std::string_view, int> counts;
    std::optional<int> highest;
    for (const Headword* headword : headwords) {
        highest = std::max(highest.value_or(0), counts[headword->spelling] += headword->tag_count);
    }
    return highest;
}

WordInfo rate_word(const std::string& word, int size, const Headwords& headwords, const ScowlSizes& names,
                   const WordSet& blocked) {
    const auto name = names.find(word);
    const Familiarity familiarity{
        .letters = static_cast<int>(word.size()),
        .scowl_size = size,
        .tag_count = tag_count_of(headwords),
        .name_size = name == names.end() ? std::nullopt : std::optional(name->second)};
    const bool offends =
        blocked.contains(word) || std::ranges::any_of(headwords, [&](const Headword* headword) {
            return headword->offensive || blocked.contains(headword->spelling);
        });
    return {.quality_tenths = rate_quality_tenths(familiarity),
            .scowl_size = size,
            .suggestible = size <= largest_suggestible_size && !headwords.empty() && !offends};
}

/// Adding an S takes no skill. Alphabetical order settles each word before its longer form.
void cap_added_s(WordTable& words) {
    for (const auto& [word, info] : words) {
        if (const auto longer = words.find(word + 's'); longer != words.end()) {
            longer->second.quality_tenths = std::min(longer->second.quality_tenths, info.quality_tenths);
        }
    }
}

bool suits_bonus(const std::string& word, const WordTable& words, const WordNet& wordnet) {
    const auto entry = words.find(word);
    return word.size() >= shortest_bonus_word && entry != words.end() && entry->second.suggestible &&
           std::ranges::count(wordnet.headwords_of(word), word, &Headword::spelling) > 0;
}

}  // namespace

Result<CompiledWords> compile_words(const Scowl& scowl, const WordNet& wordnet, const WordLists& lists) {
    const WordSet blocked = with_inflections(lists.blocked);
    const ScowlSizes sizes = choose_words(scowl, lists);
    DefinitionTable definitions = compile_definitions(sizes, wordnet, lists.definitions);
    WordTable words;
    for (const auto& [word, size] : sizes) {
        WordInfo info = rate_word(word, size, wordnet.headwords_of(word), scowl.names, blocked);
        const auto definition = definitions.find(word);
        info.suggestible &= definition != definitions.end() && !reads_as_crude(definition->second.gloss);
        words.emplace(word, info);
    }
    cap_added_s(words);

    std::string unsuitable;
    for (const std::string& word : lists.bonus) {
        if (!suits_bonus(word, words, wordnet)) {
            unsuitable.append(" ").append(word);
        }
    }
    if (!unsuitable.empty()) {
        return fail("bonus words must be suggestible base forms of four letters or more:{}", unsuitable);
    }
    return CompiledWords{std::move(words), std::move(definitions)};
}

}  // namespace parlor::wordmonger
