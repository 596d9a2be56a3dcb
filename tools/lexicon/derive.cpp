#include "tools/lexicon/derive.hpp"

#include <algorithm>

namespace parlor::wordmonger {
namespace {

/// A rarer stem would explain nothing, and is more often a coincidence.
constexpr int largest_stem_size = 50;

class Deriver {
public:
    Deriver(const ScowlSizes& words, const WordNet& wordnet) : words_(words), wordnet_(wordnet) {}

    std::optional<Meaning> derive(const std::string& word) const {
        for (const auto rule : {&Deriver::with_un, &Deriver::with_re, &Deriver::with_ly, &Deriver::with_ness,
                                &Deriver::with_er}) {
            if (auto meaning = (this->*rule)(word)) {
                return meaning;
            }
        }
        return std::nullopt;
    }

private:
    using enum PartOfSpeech;

    bool is(PartOfSpeech part, const std::string& stem) const {
        const auto size = words_.find(stem);
        return size != words_.end() && size->second <= largest_stem_size &&
               std::ranges::any_of(wordnet_.headwords_of(stem), [&](const Headword* headword) {
                   return headword->spelling == stem && headword->part == part;
               });
    }

    /// The adjective that `word` has before its last `letters`, with any Y restored.
    std::optional<std::string> adjective_before(const std::string& word, std::size_t letters) const {
        std::string stem = word.substr(0, word.size() - letters);
        if (stem.ends_with('i')) {
            stem.back() = 'y';
        }
        return is(Adjective, stem) ? std::optional(stem) : std::nullopt;
    }

    /// Not where the word may be a verb, since to *unbolt* is to undo something.
    std::optional<Meaning> with_un(const std::string& word) const {
        const std::string stem = word.substr(2);
        if (!word.starts_with("un") || words_.contains(word + 's')) {
            return std::nullopt;
        }
        const auto verbs = word.ends_with("ed") ? regular_stems(stem, Verb) : std::vector<std::string>();
        if (std::ranges::any_of(verbs,
                                [&](const std::string& verb) { return words_.contains("un" + verb); })) {
            return std::nullopt;
        }
        const bool is_participle =
            std::ranges::any_of(verbs, [&](const std::string& verb) { return is(Verb, verb); });
        return is_participle || is(Adjective, stem) ? std::optional(Meaning{Adjective, "not " + stem})
                                                    : std::nullopt;
    }

    std::optional<Meaning> with_re(const std::string& word) const {
        const std::string stem = word.substr(2);
        return word.starts_with("re") && is(Verb, stem)
                   ? std::optional(Meaning{Verb, "to " + stem + " again"})
                   : std::nullopt;
    }

    std::optional<Meaning> with_ly(const std::string& word) const {
        const auto stem = word.ends_with("ly") ? adjective_before(word, 2) : std::nullopt;
        return stem ? std::optional(Meaning{Adverb, "in a way that is " + *stem}) : std::nullopt;
    }

    std::optional<Meaning> with_ness(const std::string& word) const {
        const auto stem = word.ends_with("ness") ? adjective_before(word, 4) : std::nullopt;
        return stem ? std::optional(Meaning{Noun, "the state of being " + *stem}) : std::nullopt;
    }

    /// A doer is spelt as a comparative is, so only a verb that is no adjective makes a sure one.
    std::optional<Meaning> with_er(const std::string& word) const {
        if (!word.ends_with("er")) {
            return std::nullopt;
        }
        std::vector<std::string> stems = regular_stems(word, Adjective);
        if (std::ranges::any_of(stems, [&](const std::string& stem) { return is(Adjective, stem); })) {
            return std::nullopt;
        }
        std::erase_if(stems, [&](const std::string& stem) { return !is(Verb, stem); });
        if (stems.size() != 1) {
            return std::nullopt;
        }
        return Meaning{Noun, "someone or something that " + regular_forms(stems.front(), Verb).front()};
    }

    const ScowlSizes& words_;
    const WordNet& wordnet_;
};

}  // namespace

void derive_definitions(const ScowlSizes& words, const WordNet& wordnet, const WordSet& exceptions,
                        DefinitionTable& definitions) {
    const Deriver deriver(words, wordnet);
    for (const auto& [word, size] : words) {
        const auto meaning =
            definitions.contains(word) || exceptions.contains(word) ? std::nullopt : deriver.derive(word);
        if (!meaning) {
            continue;
        }
        const Definition definition{word, {*meaning}};
        definitions.emplace(word, definition);
        for (const std::string& form : regular_forms(word, meaning->part)) {
            if (words.contains(form) && !exceptions.contains(form)) {
                definitions.emplace(form, definition);
            }
        }
    }
}

}  // namespace parlor::wordmonger
