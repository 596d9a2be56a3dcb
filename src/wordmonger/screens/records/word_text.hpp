#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/translator.hpp"
#include "wordmonger/lexicon/editions.hpp"

namespace parlor::wordmonger {

/// What the screens say about the words of one language. Each `word` is tiles. The latest dictionary serves
/// for every edition.
class WordText {
public:
    WordText(const text::Translator& text, WordLanguage language)
        : text_(text), dictionary_(latest_edition(language).dictionary()) {}

    /// With its accents.
    std::string spelling(std::string_view word) const { return dictionary_.spell(word); }

    /// The same, or a dash for an empty word.
    std::string spelling_or_dash(std::string_view word) const { return word.empty() ? "–" : spelling(word); }

    /// What it means, led by its base if it is an inflected form: "goose: web-footed bird". Without a meaning
    /// it is the base form, or else a remark that there is none. Empty for an empty word.
    std::string definition(std::string_view word) const { return define(word, /*with_parts=*/false); }

    /// The same with the parts of speech: "noun · goose: web-footed bird".
    std::string definition_with_part(std::string_view word) const {
        return define(word, /*with_parts=*/true);
    }

    /// Why it was not taken, to follow the word.
    std::string refusal(std::string_view word) const;

    bool is_offensive(std::string_view word) const;

private:
    std::string define(std::string_view word, bool with_parts) const;
    std::string meaning(std::string_view word, const Definition& definition, bool with_parts) const;

    const text::Translator& text_;
    Dictionary dictionary_;
};

}  // namespace parlor::wordmonger
