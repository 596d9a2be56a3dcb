#pragma once

#include <string>
#include <string_view>

#include "base/fields.hpp"
#include "base/result.hpp"
#include "chess/rules/game.hpp"
#include "chess/tactics/combination.hpp"

namespace parlor::chess::learn {

inline constexpr std::size_t most_puzzle_plies = 200;

/// Whether a list with spaces between its names has this one.
bool has_theme(std::string_view themes, std::string_view theme);

/// A puzzle as Lichess's file has it.
struct Puzzle {
    std::string id{};
    /// The position before the opponent's mistake.
    std::string fen{};
    /// In UCI: the mistake, the solver's move, the reply, and so on.
    std::string moves{};
    int rating = 0;
    /// Lichess's names, with spaces between.
    std::string themes{};

    bool has_theme(std::string_view theme) const { return learn::has_theme(themes, theme); }

    PARLOR_FIELDS(Puzzle, id, fen, moves, rating, themes)
};

/// The mistake and the solution, or why they cannot be played.
Result<Game> line_of(const Puzzle& puzzle);

/// The puzzle of a `line` that starts with the mistake. It has no id, rating or themes.
Puzzle puzzle_of(const Game& line);

/// The solver's part of such a line.
tactics::Combination solution_in(const Game& line);

/// The names of its length and its tactics, sorted.
std::vector<std::string_view> theme_names(const tactics::Combination& solution);

}  // namespace parlor::chess::learn
