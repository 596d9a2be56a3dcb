#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/result.hpp"
#include "tools/lexicon/inflection.hpp"

namespace parlor::wordmonger {

/// One meaning of a headword.
struct Sense {
    /// The offset that names it in WordNet's files.
    int synset = 0;
    /// Its place among the headword's senses, most used first.
    int rank = 0;
    /// Whether the headword is the first of its synonyms, and so the usual name for this meaning.
    bool leads = false;
    std::string gloss;
    /// Whether it is a slur or obscene, by its label or its wording.
    bool crude = false;
};

/// A dictionary entry: a base form in one part of speech.
struct Headword {
    std::string spelling;
    PartOfSpeech part = PartOfSpeech::Noun;
    /// How often its senses were seen in WordNet's tagged texts.
    int tag_count = 0;
    /// Whether any of its senses is labelled obscene, disparaging or an ethnic slur.
    bool offensive = false;
    std::vector<Sense> senses{};
};

/// The single words that WordNet 3.0 writes in lower case. The senses of names and acronyms are left
/// out, so *paris* gains nothing from the city, nor *who* from the agency.
class WordNet {
public:
    static Result<WordNet> read(const std::filesystem::path& folder);

    /// The entries that define `word`: its own, and those of which it is an inflected form.
    /// The pointers live as long as this object.
    std::vector<const Headword*> headwords_of(const std::string& word) const;

private:
    /// What WordNet keeps for one part of speech.
    struct Part {
        std::unordered_map<std::string, Headword> headwords;
        std::unordered_map<std::string, std::vector<std::string>> irregular_stems;
        std::unordered_map<std::string, std::vector<std::string>> irregular_forms;
    };

    void add_synset(std::string_view line, PartOfSpeech part);
    void rank_senses(std::string_view line, PartOfSpeech part);
    void add_exception(std::string_view line, PartOfSpeech part);
    void add_tag_count(std::string_view line);

    std::vector<std::string> stems_of(const std::string& word, PartOfSpeech part) const;
    bool has_irregular_form(const std::string& verb, bool (*matches)(std::string_view form)) const;

    Part& tables(PartOfSpeech part) { return parts_[static_cast<std::size_t>(part)]; }
    const Part& tables(PartOfSpeech part) const { return parts_[static_cast<std::size_t>(part)]; }

    std::array<Part, parts_of_speech.size()> parts_;
    /// The sense keys of capitalized nouns, such as `paris%1:15:00::`.
    std::unordered_set<std::string> name_senses_;
};

}  // namespace parlor::wordmonger
