#pragma once

#include "text/translator.hpp"
#include "wordmonger/lexicon/lexicon.hpp"
#include "wordmonger/rules/tuning.hpp"
#include "wordmonger/screens/rules/rules_views.hpp"

namespace parlor::wordmonger {

/// The pages of the rules, with the numbers of `tuning` and of the rules' constants, and pictures
/// in the language of `lexicon`.
std::vector<RuleSheet> rule_sheets(const text::Translator& text, const Tuning& tuning,
                                   const Lexicon& lexicon);

}  // namespace parlor::wordmonger
