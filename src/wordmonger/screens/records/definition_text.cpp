#include "wordmonger/screens/records/definition_text.hpp"

#include <array>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/lexicon/letters.hpp"

namespace parlor::wordmonger {
namespace {

/// In the order of `PartOfSpeech`.
constexpr std::array<std::string_view, part_of_speech_names.size()> part_labels{
    text::mark("noun"),        text::mark("verb"),       text::mark("adjective"),
    text::mark("adverb"),      text::mark("pronoun"),    text::mark("preposition"),
    text::mark("conjunction"), text::mark("determiner"), text::mark("interjection")};

}  // namespace

std::optional<std::string> find_definition(std::string_view word) {
    const std::string lower = to_lower_case(word);
    const auto definition = english_dictionary().define(lower);
    return definition ? std::optional(explain(lower, *definition)) : std::nullopt;
}

std::string definition_text(const text::Translator& text, std::string_view word) {
    return word.empty() ? std::string()
                        : find_definition(word).value_or(text.tr("no definition for this word"));
}

std::string definition_with_part(const text::Translator& text, std::string_view word) {
    const auto definition = english_dictionary().define(to_lower_case(word));
    const std::string part =
        definition ? text.tr(part_labels.at(static_cast<std::size_t>(definition->part))) + " · " : "";
    return part + definition_text(text, word);
}

}  // namespace parlor::wordmonger
