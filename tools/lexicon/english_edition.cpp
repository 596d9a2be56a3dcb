#include "tools/lexicon/english_edition.hpp"

#include <algorithm>

#include "tools/lexicon/derive.hpp"
#include "tools/lexicon/gloss.hpp"
#include "tools/lexicon/redefine.hpp"
#include "tools/lexicon/usage_quality.hpp"

namespace parlor::wordmonger {
namespace {

using Usages = std::map<std::string, int, std::less<>>;

/// How far an inflection's quality may be from its base's.
constexpr int inflection_spread_tenths = 7;
/// Rarer names are not what the player had in mind.
constexpr int largest_known_name_size = 60;

/// The counts are older than many added words, so how well one is known sets its least usage.
int least_usage_of_added(int size) {
    constexpr int usage_at_size_zero = 54;
    return usage_at_size_zero - size * 6 / 10;
}

/// A base is as common as its commonest form.
Result<Usages> usages_of(const ScowlSizes& sizes, const DefinitionTable& definitions,
                         const EnglishSources& sources) {
    const EnglishLists& lists = sources.lists;
    Usages usages;
    for (const auto& [word, size] : sizes) {
        const auto listed = lists.usage.find(word);
        if (listed == lists.usage.end()) {
            return fail("\"{}\" is not in usage.txt: run scripts/derive-words", word);
        }
        const bool is_added = !sources.first_edition.words.contains(word);
        usages[word] = std::max({listed->second, is_added ? least_usage_of_added(size) : 0,
                                 lists.everyday.contains(word) ? everyday_usage : 0});
    }
    for (const auto& [word, definition] : definitions) {
        if (const auto base = usages.find(definition.base); base != usages.end()) {
            base->second = std::max(base->second, usages.at(word));
        }
    }
    return usages;
}

void rate_inflections_by_base(CompiledWords& compiled) {
    for (const auto& [word, definition] : compiled.definitions) {
        if (const auto base = compiled.words.find(definition.base); base != compiled.words.end()) {
            int& tenths = compiled.words.at(word).quality_tenths;
            tenths = std::min(tenths, base->second.quality_tenths + inflection_spread_tenths);
        }
    }
}

/// The inflections of an everyday thing are everyday too.
void cap_everyday_forms(CompiledWords& compiled, const Usages& usages) {
    for (const auto& [word, definition] : compiled.definitions) {
        if (const auto base = usages.find(definition.base);
            base != usages.end() && base->second >= everyday_usage) {
            int& tenths = compiled.words.at(word).quality_tenths;
            tenths = std::min(tenths, quality_from_usage(word, everyday_usage, WordLanguage::English));
        }
    }
}

bool is_clean(const Definition& definition) {
    return std::ranges::none_of(definition.meanings, [](const Meaning& meaning) {
        return reads_as_crude(meaning.gloss) || meaning.gloss.find("a slur") != std::string::npos ||
               meaning.gloss.find("vulgar word") != std::string::npos;
    });
}

WordSet known_names(const Scowl& scowl) {
    WordSet names;
    for (const auto& [name, size] : scowl.names) {
        if (size <= largest_known_name_size) {
            names.insert(name);
        }
    }
    return names;
}

}  // namespace

Result<CompiledWords> compile_english(const EnglishSources& sources) {
    const auto& [scowl, wordnet, first_lists, first_edition, lists] = sources;
    ScowlSizes sizes = lists.added;
    for (const auto& [word, info] : first_edition.words) {
        sizes[word] = info.scowl_size;
    }
    CompiledWords compiled{.definitions = redefine(sizes, first_edition.definitions, lists, wordnet),
                           .bonus = first_edition.bonus};
    derive_definitions(sizes, wordnet, lists.not_derived, compiled.definitions);
    const auto usages = usages_of(sizes, compiled.definitions, sources);
    if (!usages) {
        return refuse(usages.error());
    }

    WordSet blocked = with_inflections(first_lists.blocked);
    blocked.insert(lists.blocked.begin(), lists.blocked.end());
    blocked.insert(lists.offensive.begin(), lists.offensive.end());
    for (const auto& [word, size] : sizes) {
        const auto definition = compiled.definitions.find(word);
        compiled.words[word] = {
            .quality_tenths = quality_from_usage(word, usages->at(word), WordLanguage::English),
            .scowl_size = size,
            .suggestible = size <= largest_suggestible_size && definition != compiled.definitions.end() &&
                           is_clean(definition->second) && !blocked.contains(definition->second.base) &&
                           !may_offend(word, wordnet.headwords_of(word), blocked),
            .offensive = lists.offensive.contains(word)};
    }
    lean_towards_plurals(compiled.words);
    rate_inflections_by_base(compiled);
    cap_everyday_forms(compiled, *usages);
    cap_added_s(compiled.words);

    for (const auto& [word, info] : compiled.words) {
        if (info.offensive) {
            compiled.definitions[word].kind = Definition::Kind::Offensive;
        }
    }
    explain_refusals(compiled, lists.abbreviations, Definition::Kind::Abbreviation);
    explain_refusals(compiled, known_names(scowl), Definition::Kind::Name);
    const auto is_base_form = [&](const std::string& word) {
        return compiled.definitions.at(word).base == word;
    };
    return check_bonus_words(compiled, is_base_form).map([&] { return std::move(compiled); });
}

}  // namespace parlor::wordmonger
