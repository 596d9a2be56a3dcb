#pragma once

#include <string>

#include "chess/learn/puzzles/themes.hpp"
#include "chess/screens/learn/learn_routes.hpp"

namespace parlor::chess::learn {

std::string run_title(const text::Translator& text, const PuzzleRun& run);

/// The most telling of its themes, or null.
const ThemeCard* main_theme(const Puzzle& puzzle);

/// "difficulty 1250"
std::string difficulty_words(const text::Translator& text, const Puzzle& puzzle);
/// The same after its main theme.
std::string puzzle_caption(const text::Translator& text, const Puzzle& puzzle);

/// What the solution achieves. `line` is as the player played it.
std::string solution_words(const text::Translator& text, const Puzzle& puzzle, const Game& line);

/// "+12" or "−8".
std::string signed_number(const text::Translator& text, int number);

}  // namespace parlor::chess::learn
