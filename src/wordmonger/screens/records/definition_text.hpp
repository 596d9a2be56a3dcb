#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/translator.hpp"

namespace parlor::wordmonger {

/// What `word` means, led by its base if it is an inflected form: "goose: web-footed bird". In each of these
/// functions, the word may be in any case.
std::optional<std::string> find_definition(std::string_view word);

/// The same, or else a remark that there is none. Empty for an empty word.
std::string definition_text(const text::Translator& text, std::string_view word);

/// As `definition_text`, led by the part of speech: "noun · goose: web-footed bird".
std::string definition_with_part(const text::Translator& text, std::string_view word);

}  // namespace parlor::wordmonger
