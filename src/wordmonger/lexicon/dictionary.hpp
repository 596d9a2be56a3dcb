#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::wordmonger {

enum class PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Pronoun,
    Preposition,
    Conjunction,
    Determiner,
    Interjection
};

/// In the order of `PartOfSpeech`.
inline constexpr std::array<std::string_view, 9> part_of_speech_names{
    "noun",        "verb",        "adjective",  "adverb",      "pronoun",
    "preposition", "conjunction", "determiner", "interjection"};

constexpr std::string_view name_of(PartOfSpeech part) {
    return part_of_speech_names.at(static_cast<std::size_t>(part));
}

struct Meaning {
    PartOfSpeech part = PartOfSpeech::Noun;
    std::string gloss;

    bool operator==(const Meaning&) const = default;
};

/// What the dictionary knows about some tiles.
struct Definition {
    enum class Kind : std::uint8_t {
        Word,
        Offensive,
        /// A word by itself that is also a form of `base`, as *porte* is of *porter*.
        AlsoAForm,
        /// These two are not playable.
        Name,
        Abbreviation,
    };

    /// The form that the meanings explain: *goose* for *geese*, and for *goose*.
    std::string base;
    /// At most two, the commoner first.
    std::vector<Meaning> meanings{};
    Kind kind = Kind::Word;
    /// The word with its accents; empty if it has none.
    std::string accented{};

    bool operator==(const Definition&) const = default;
};

/// By the word's tiles.
using DefinitionTable = std::map<std::string, Definition, std::less<>>;

/// How the word with these tiles is written.
std::string spelling_of(std::string_view word, const Definition& definition);

/// How `explain` names a part of speech.
using PartNamer = std::function<std::string(PartOfSpeech)>;

/// The glosses, led by the base form if `word` is not that: "goose: web-footed bird". With `name_part`, each
/// part of speech follows its glosses in brackets. Empty if there is no meaning.
std::string explain(std::string_view word, const Definition& definition, const PartNamer& name_part = {});

/// The bytes that a `Dictionary` reads. Every word must be playable in length.
std::vector<std::uint8_t> pack_dictionary(const DefinitionTable& definitions);

/// Definitions, searched in place. Opening one reads nothing.
class Dictionary {
public:
    /// `bytes` come from `pack_dictionary`, and outlive this object. With none, it defines no word.
    explicit Dictionary(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    std::optional<Definition> define(std::string_view word) const;

    /// The word's tiles as text, with any accents.
    std::string spell(std::string_view word) const;

private:
    std::span<const std::uint8_t> bytes_;
};

}  // namespace parlor::wordmonger
