#pragma once

#include <optional>

#include "screens/context.hpp"
#include "wordmonger/lexicon/language.hpp"

// The options that choose which words count.
namespace parlor::wordmonger {

/// While it is on, new runs refuse offensive words, except on the daily board, which is the same for
/// everyone.
inline constexpr ui::Switch family_switch{"family-words", false};

/// Nothing while the words follow the screen's language. They do so for a new player, but whoever played
/// before there was a choice stays with English.
std::optional<WordLanguage> chosen_word_language(const ui::Context& context);

void choose_word_language(ui::Context& context, std::optional<WordLanguage> language);

/// The language that is played now.
WordLanguage word_language(const ui::Context& context);

/// Such as "Spanish words".
std::string words_label(const text::Translator& text, WordLanguage language);

/// Stores the choice as it stands. Call it before storing a run, or a new player would from then on pass for
/// one who played before there was a choice.
void settle_word_language(ui::Context& context);

}  // namespace parlor::wordmonger
