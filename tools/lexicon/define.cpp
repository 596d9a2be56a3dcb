#include "tools/lexicon/define.hpp"

#include <algorithm>
#include <tuple>

#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {
namespace {

/// A word with an entry of its own is explained by its stem only if that is this many times as common:
/// *eyes* is a plural before it is an opinion, but *ground* is not first of all from *grind*.
constexpr int stem_advantage = 5;
/// A common word is no form of an obscure one: the most SCOWL sizes by which a stem may be rarer.
constexpr int widest_size_gap = 25;

const Sense* best_sense(const Headword& headword) {
    const auto best = std::ranges::min_element(
        headword.senses, {}, [](const Sense& sense) { return std::pair(sense.crude, sense.rank); });
    return best == headword.senses.end() ? nullptr : &*best;
}

class Definer {
public:
    Definer(const ScowlSizes& words, const WordNet& wordnet, const DefinitionTable& own)
        : words_(words), wordnet_(wordnet), own_(own) {}

    std::optional<Definition> define(const std::string& word) const {
        if (const auto own = own_.find(word); own != own_.end()) {
            return own->second;
        }
        const Headword* headword = best_headword(word);
        if (headword == nullptr) {
            return from_own_stem(word);
        }
        const auto own = own_.find(headword->spelling);
        if (own != own_.end() && own->second.base == own->first &&
            own->second.meanings.front().part == headword->part) {
            return own->second;
        }
        return Definition{headword->spelling, {{headword->part, best_sense(*headword)->gloss}}};
    }

private:
    const Headword* best_headword(const std::string& word) const {
        std::vector<const Headword*> headwords = wordnet_.headwords_of(word);
        const bool has_entry = std::ranges::count(headwords, word, &Headword::spelling) > 0;
        std::erase_if(headwords, [&](const Headword* headword) {
            return headword->senses.empty() ||
                   (headword->spelling != word && !is_true_stem(word, *headword, has_entry));
        });
        const auto best = std::ranges::max_element(headwords, {}, [&](const Headword* headword) {
            const bool is_own = headword->spelling == word;
            return std::tuple(!best_sense(*headword)->crude,
                              is_own ? (headword->tag_count + 1) * stem_advantage : headword->tag_count,
                              headword->senses.size());
        });
        return best == headwords.end() ? nullptr : *best;
    }

    bool is_true_stem(const std::string& word, const Headword& stem, bool has_entry) const {
        const auto size = words_.find(stem.spelling);
        if (size == words_.end()) {
            // *Go* is too short to play and *bacillus* too long; any other absentee is an abbreviation or a
            // name.
            return stem.spelling.size() < shortest_word ? stem.part == PartOfSpeech::Verb
                                                        : stem.spelling.size() > longest_word;
        }
        if (size->second > words_.at(word) + widest_size_gap) {
            return false;
        }
        return stem.part != PartOfSpeech::Adjective || (!has_entry && !may_be_a_doer(word, stem.spelling));
    }

    /// Whether a word in -er is as likely one who does something (*mooter*) as a comparative (*calmer*).
    bool may_be_a_doer(const std::string& word, const std::string& stem) const {
        if (!word.ends_with("er") || word.ends_with("ier") ||
            words_.contains(word.substr(0, word.size() - 1) + "st")) {
            return false;
        }
        const auto uses = wordnet_.headwords_of(stem);
        const auto commonest = std::ranges::max_element(uses, {}, &Headword::tag_count);
        return words_.contains(word + 's') || (*commonest)->part == PartOfSpeech::Verb;
    }

    std::optional<Definition> from_own_stem(const std::string& word) const {
        for (const PartOfSpeech part : {PartOfSpeech::Noun, PartOfSpeech::Verb, PartOfSpeech::Adjective}) {
            for (const std::string& stem : regular_stems(word, part)) {
                const auto own = own_.find(stem);
                if (own != own_.end() && own->second.base == stem &&
                    own->second.meanings.front().part == part) {
                    return own->second;
                }
            }
        }
        return std::nullopt;
    }

    const ScowlSizes& words_;
    const WordNet& wordnet_;
    const DefinitionTable& own_;
};

}  // namespace

DefinitionTable compile_definitions(const ScowlSizes& words, const WordNet& wordnet,
                                    const DefinitionTable& own) {
    const Definer definer(words, wordnet, own);
    DefinitionTable definitions;
    for (const auto& [word, size] : words) {
        if (auto definition = definer.define(word)) {
            definitions.emplace_hint(definitions.end(), word, std::move(*definition));
        }
    }
    return definitions;
}

}  // namespace parlor::wordmonger
