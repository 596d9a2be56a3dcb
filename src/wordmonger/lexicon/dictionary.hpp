#pragma once

#include <array>
#include <cstdint>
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

/// One short meaning of a word.
struct Definition {
    /// The form that `gloss` explains: *goose* for *geese*, and for *goose*.
    std::string base;
    PartOfSpeech part = PartOfSpeech::Noun;
    std::string gloss;

    bool operator==(const Definition&) const = default;
};

using DefinitionTable = std::map<std::string, Definition, std::less<>>;

/// The gloss, led by the base form if `word` is not that: "goose: web-footed bird".
std::string explain(std::string_view word, const Definition& definition);

/// The bytes that a `Dictionary` reads. Every word must be playable in length.
std::vector<std::uint8_t> pack_dictionary(const DefinitionTable& definitions);

/// Definitions, searched in place. Opening one reads nothing.
class Dictionary {
public:
    /// `bytes` come from `pack_dictionary`, and outlive this object. With none, it defines no word.
    explicit Dictionary(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    /// `word` is in lower case.
    std::optional<Definition> define(std::string_view word) const;

private:
    std::span<const std::uint8_t> bytes_;
};

}  // namespace parlor::wordmonger
