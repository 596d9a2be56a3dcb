#include "wordmonger/screens/records/word_text.hpp"

#include <array>

#include "wordmonger/lexicon/editions.hpp"

namespace parlor::wordmonger {
namespace {

/// In the order of `PartOfSpeech`.
constexpr std::array<std::string_view, part_of_speech_names.size()> part_labels{
    text::mark("noun"),        text::mark("verb"),       text::mark("adjective"),
    text::mark("adverb"),      text::mark("pronoun"),    text::mark("preposition"),
    text::mark("conjunction"), text::mark("determiner"), text::mark("interjection")};

}  // namespace

std::string WordText::refusal(std::string_view word) const {
    switch (dictionary_.define(word).value_or(Definition{}).kind) {
        case Definition::Kind::Name:
            return text_.tr("needs a capital, and names do not count");
        case Definition::Kind::Abbreviation:
            return text_.tr("is an abbreviation, and those do not count");
        case Definition::Kind::Offensive:
            return text_.tr("does not count while the family option is on");
        case Definition::Kind::Word:
        case Definition::Kind::AlsoAForm:
            break;
    }
    return text_.tr("is not in the dictionary");
}

bool WordText::is_offensive(std::string_view word) const {
    return dictionary_.define(word).value_or(Definition{}).kind == Definition::Kind::Offensive;
}

std::string WordText::define(std::string_view word, bool with_parts) const {
    const Definition definition = dictionary_.define(word).value_or(Definition{});
    const std::string said = meaning(word, definition, with_parts);
    if (definition.kind == Definition::Kind::Offensive) {
        return text_.tr("offensive") + (said.empty() ? "" : " · " + said);
    }
    return said.empty() && !word.empty() ? text_.tr("no definition for this word") : said;
}

std::string WordText::meaning(std::string_view word, const Definition& definition, bool with_parts) const {
    const std::vector<Meaning>& meanings = definition.meanings;
    if (meanings.empty()) {
        if (definition.base.empty() || definition.base == spelling_of(word, definition)) {
            return {};
        }
        return definition.kind == Definition::Kind::AlsoAForm
                   ? text_.tr("also a form of “{0}”", definition.base)
                   : text_.tr("a form of “{0}”", definition.base);
    }
    const auto name_part = [this](PartOfSpeech part) {
        return text_.tr(part_labels.at(static_cast<std::size_t>(part)));
    };
    if (!with_parts) {
        return explain(word, definition);
    }
    return meanings.front().part == meanings.back().part
               ? name_part(meanings.front().part) + " · " + explain(word, definition)
               : explain(word, definition, name_part);
}

}  // namespace parlor::wordmonger
