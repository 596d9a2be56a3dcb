#pragma once

#include <string_view>

#include "wordmonger/rules/tiles/board.hpp"

namespace parlor::wordmonger {

bool can_spell(LetterCounts letters, std::string_view word);

/// How many words the board's letters can spell in any order, wherever they lie. Stops at `limit`.
int count_possible_words(const Board& board, const Lexicon& lexicon, int limit);

/// Whether legal slides can form any word. No slides are searched: without locks the letters are enough,
/// and with locks the word must also fit between them. A no can overlook a word that needs a locked
/// board's tiles to be piled differently first. A yes is right unless a cracked tile must move; then moving
/// it breaks it, and the question is asked afresh, so the player is never trapped.
bool can_form_word(const Board& board, const Lexicon& lexicon);

/// The same, for a word of at most `scowl_size`.
bool can_form_word(const Board& board, int scowl_size, const Lexicon& lexicon);

/// The same, for a word of at most `scowl_size` that uses the unlocked tile at `cell`.
bool can_form_word_through(const Board& board, Cell cell, int scowl_size, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
