#pragma once

// Wording that several pages share.

#include <string>
#include <string_view>

#include "store/form.hpp"
#include "text/translator.hpp"
#include "wordmonger/rules/mode.hpp"

namespace parlor::wordmonger {

std::string mode_label(const text::Translator& text, Mode mode);

/// The picture for a place in the score table, from 1. Empty after the third.
std::string crown_art(int rank);

/// What the best word is listed under, with its points if there is one.
std::string best_word_label(const text::Translator& text, int points);

/// Word power with one decimal.
std::string power_text(const text::Translator& text, double thousandths);

/// Tells the player why a stored value could not be read. `if_damaged` is a message from `text::mark`, whose
/// {0} is the cause.
std::string load_notice(const text::Translator& text, const storage::FormError& error,
                        std::string_view if_damaged);

}  // namespace parlor::wordmonger
