#include "tools/lexicon/redefine.hpp"

#include <algorithm>

namespace parlor::wordmonger {
namespace {

/// From this usage on, a word that means more than its base does has a line of its own.
constexpr int listed_usage = 33;

class Redefiner {
public:
    Redefiner(const DefinitionTable& earlier, const EnglishLists& lists, const WordNet& wordnet)
        : earlier_(earlier), lists_(lists), wordnet_(wordnet) {
        for (const ListedDefinition& listed : lists.definitions) {
            by_base_.emplace(listed.forms.front(), &listed);
            for (const std::string& form : listed.forms) {
                by_form_.emplace(form, &listed);
            }
        }
    }

    std::optional<Definition> define(const std::string& word) const {
        if (const auto own = by_base_.find(word); own != by_base_.end()) {
            return Definition{word, own->second->meanings};
        }
        if (const auto own = by_form_.find(word); own != by_form_.end()) {
            const ListedDefinition& listed = *own->second;
            return as_form(word, listed).value_or(Definition{listed.forms.front(), listed.meanings});
        }
        const auto earlier = earlier_.find(word);
        if (earlier == earlier_.end()) {
            return from_any_base(word);
        }
        std::optional<Definition> better;
        if (earlier->second.base != word) {
            better = from_base(word, earlier->second.base);
        }
        if (const auto usage = lists_.usage.find(word);
            !better && usage != lists_.usage.end() && usage->second >= listed_usage) {
            better = from_any_base(word);
        }
        return better.value_or(earlier->second);
    }

private:
    std::optional<Definition> from_base(const std::string& word, const std::string& base) const {
        const auto own = by_base_.find(base);
        return own == by_base_.end() ? std::nullopt : as_form(word, *own->second);
    }

    std::optional<Definition> from_any_base(const std::string& word) const {
        // It may as well be one who does something as a comparative.
        if (word.ends_with("er") && !word.ends_with("ier")) {
            return std::nullopt;
        }
        for (const PartOfSpeech part : parts_of_speech) {
            for (const std::string& stem : regular_stems(word, part)) {
                if (auto definition = from_base(word, stem)) {
                    return definition;
                }
            }
        }
        return std::nullopt;
    }

    /// With only the meanings that have such a form: *watched* is nothing worn on the wrist.
    std::optional<Definition> as_form(const std::string& word, const ListedDefinition& listed) const {
        Definition definition{listed.forms.front()};
        std::ranges::copy_if(
            listed.meanings, std::back_inserter(definition.meanings),
            [&](const Meaning& meaning) { return inflects_to(definition.base, meaning, word); });
        return definition.meanings.empty() ? std::nullopt : std::optional(definition);
    }

    bool inflects_to(const std::string& base, const Meaning& meaning, const std::string& word) const {
        // The *saw* that is the past of *see* has no *sawed*.
        if (meaning.gloss.starts_with("past ") || std::ranges::count(parts_of_speech, meaning.part) == 0) {
            return false;
        }
        const bool only_of_verbs = word.ends_with("ed") || word.ends_with("ing");
        return std::ranges::count(regular_forms(base, meaning.part), word) > 0 ||
               (only_of_verbs && meaning.part == PartOfSpeech::Verb && by_form_.contains(word)) ||
               std::ranges::any_of(wordnet_.headwords_of(word), [&](const Headword* headword) {
                   return headword->spelling == base && headword->part == meaning.part;
               });
    }

    const DefinitionTable& earlier_;
    const EnglishLists& lists_;
    const WordNet& wordnet_;
    std::map<std::string, const ListedDefinition*> by_base_;
    std::map<std::string, const ListedDefinition*> by_form_;
};

}  // namespace

DefinitionTable redefine(const ScowlSizes& words, const DefinitionTable& earlier, const EnglishLists& lists,
                         const WordNet& wordnet) {
    const Redefiner redefiner(earlier, lists, wordnet);
    DefinitionTable definitions;
    for (const auto& [word, size] : words) {
        if (auto definition = redefiner.define(word)) {
            definitions.emplace_hint(definitions.end(), word, std::move(*definition));
        }
    }
    return definitions;
}

}  // namespace parlor::wordmonger
