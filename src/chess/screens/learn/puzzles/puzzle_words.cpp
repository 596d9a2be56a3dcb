#include "chess/screens/learn/puzzles/puzzle_words.hpp"

#include <algorithm>

#include "chess/coach/reasons/gains.hpp"
#include "chess/coach/reasons/wording.hpp"
#include "chess/screens/files/pgn_heading.hpp"

namespace parlor::chess::learn {

std::string run_title(const text::Translator& text, const PuzzleRun& run) {
    switch (run.mode) {
        case PuzzleRun::Mode::Daily:
            return text.tr("daily puzzle");
        case PuzzleRun::Mode::Streak:
            return text.trc("of puzzles", "streak");
        case PuzzleRun::Mode::Rush:
            return text.tr("three minutes");
        case PuzzleRun::Mode::Rated:
            break;
    }
    const ThemeCard* const theme = find_theme(run.theme);
    return theme == nullptr ? text.tr("rated puzzles") : text.tr(theme->label);
}

const ThemeCard* main_theme(const Puzzle& puzzle) {
    const auto found = std::ranges::find_if(
        theme_cards(), [&](const ThemeCard& theme) { return puzzle.has_theme(theme.id); });
    return found == theme_cards().end() ? nullptr : &*found;
}

std::string difficulty_words(const text::Translator& text, const Puzzle& puzzle) {
    return text.tr("difficulty {0}", std::to_string(puzzle.rating));
}

std::string puzzle_caption(const text::Translator& text, const Puzzle& puzzle) {
    const ThemeCard* const theme = main_theme(puzzle);
    return dotted(theme == nullptr ? "" : text.tr(theme->label), difficulty_words(text, puzzle));
}

std::string solution_words(const text::Translator& text, const Puzzle& puzzle, const Game& line) {
    const Position& start = line.positions()[1];
    const auto solution = std::span(line.moves()).subspan(1);
    const std::string moves = coach::numbered_moves(start, solution, coach::Medium::Screen);
    if (puzzle.has_theme("defensiveMove")) {
        return text.tr("Only {0} holds. Anything else loses.", moves);
    }
    // The puzzle is known to win, so no search is needed to say how.
    constexpr int winning_centipawns = 500;
    const auto mate_in =
        line.winner() ? std::optional(static_cast<int>(solution.size() + 1) / 2) : std::nullopt;
    const auto gain = gain_of(coach::scene_at(line, 1),
                              {coach::evaluation_of({winning_centipawns, mate_in}, start.side_to_move()),
                               {solution.begin(), solution.end()}});
    if (!gain) {
        return moves;
    }
    return coach::Voice(text).achievement(start, *gain) +
           (solution.size() > 1 ? "\n" + text.tr("In full: {0}", moves) : "");
}

std::string signed_number(const text::Translator& text, int number) {
    return (number < 0 ? "−" : "+") + text.number(std::abs(number));
}

}  // namespace parlor::chess::learn
