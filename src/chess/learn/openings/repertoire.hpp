#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "chess/coach/practice/schedule.hpp"
#include "chess/rules/game.hpp"
#include "chess/study/move_tree.hpp"

namespace parlor::chess::learn {

inline constexpr std::size_t most_repertoire_lines = 1000;
inline constexpr std::size_t longest_repertoire_line = 40;

/// Moves from the usual start, which end with one of `side`.
struct RepertoireLine {
    Color side = Color::White;
    Game game{};
    /// The id of the course that it came from. Empty for a line of the player's own.
    std::string course{};
    coach::Schedule schedule{};

    /// Whether it passes through the end of `played`, by whatever order of moves.
    bool reaches(const Game& played) const;
    bool ends_at(const Game& played) const {
        return reaches(played) && game.moves().size() == played.moves().size();
    }
    /// Its move there, if it has one.
    std::optional<Move> move_after(const Game& played) const;
};

/// `game`, cut to the longest line and to a move of `side`. Nothing if no move is left, or if it does not
/// start from the usual position.
std::optional<RepertoireLine> line_for(Color side, const Game& game);

/// The main line and every side line, likewise.
std::vector<RepertoireLine> lines_for(Color side, const study::MoveTree& tree);

/// Each move once, in the order of `lines`.
std::vector<Move> moves_after(std::span<const RepertoireLine> lines, const Game& played);

/// Where a game and a repertoire part.
struct Departure {
    /// Of the first move that no line has, or the game's length.
    std::size_t ply = 0;
    /// What the lines have there. Empty where they end.
    std::vector<Move> expected{};
};

/// After the last position that the game shares with `lines`, which are all for one side. Nothing if there
/// are none, or the game has another start.
std::optional<Departure> departure_from(std::span<const RepertoireLine> lines, const Game& game);

}  // namespace parlor::chess::learn
