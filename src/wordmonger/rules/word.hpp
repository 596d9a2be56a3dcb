#pragma once

#include "wordmonger/rules/command.hpp"
#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Scores the word, takes its tiles and brings on what follows from it, or reports why it is refused.
void play_word(Outcome& now, SubmitWord word, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
