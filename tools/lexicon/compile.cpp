#include "tools/lexicon/compile.hpp"

#include <algorithm>

#include "tools/lexicon/define.hpp"
#include "tools/lexicon/gloss.hpp"
#include "tools/lexicon/inflection.hpp"
#include "tools/lexicon/quality.hpp"

namespace parlor::wordmonger {
namespace {

using Headwords = std::vector<const Headword*>;

ScowlSizes choose_words(const Scowl& scowl, const WordLists& lists) {
    ScowlSizes sizes = lists.added;
    sizes.insert(scowl.words.begin(), scowl.words.end());
    std::erase_if(sizes, [&](const auto& entry) { return lists.removed.contains(entry.first); });
    return sizes;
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
    return {.quality_tenths = rate_quality_tenths(familiarity),
            .scowl_size = size,
            .suggestible = size <= largest_suggestible_size && !headwords.empty() &&
                           !may_offend(word, headwords, blocked)};
}

}  // namespace

WordSet with_inflections(const WordSet& words) {
    WordSet all = words;
    for (const std::string& word : words) {
        const std::vector<std::string> forms = regular_forms(word, PartOfSpeech::Verb);
        all.insert(forms.begin(), forms.end());
    }
    return all;
}

bool may_offend(const std::string& word, const Headwords& headwords, const WordSet& blocked) {
    return blocked.contains(word) || std::ranges::any_of(headwords, [&](const Headword* headword) {
               return headword->offensive || blocked.contains(headword->spelling);
           });
}

Result<CompiledWords> compile_words(const Scowl& scowl, const WordNet& wordnet, const WordLists& lists) {
    const WordSet blocked = with_inflections(lists.blocked);
    const ScowlSizes sizes = choose_words(scowl, lists);
    DefinitionTable definitions = compile_definitions(sizes, wordnet, lists.definitions);
    WordTable words;
    for (const auto& [word, size] : sizes) {
        WordInfo info = rate_word(word, size, wordnet.headwords_of(word), scowl.names, blocked);
        const auto definition = definitions.find(word);
        info.suggestible &=
            definition != definitions.end() && !reads_as_crude(definition->second.meanings.front().gloss);
        words.emplace(word, info);
    }
    cap_added_s(words);

    CompiledWords compiled{std::move(words), std::move(definitions), lists.bonus};
    const auto has_entry = [&](const std::string& word) {
        return std::ranges::count(wordnet.headwords_of(word), word, &Headword::spelling) > 0;
    };
    return check_bonus_words(compiled, has_entry).map([&] { return std::move(compiled); });
}

}  // namespace parlor::wordmonger
