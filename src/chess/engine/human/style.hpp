#pragma once

#include "chess/rules/position.hpp"

namespace parlor::chess::human {

/// A taste for one kind of move, on top of what people of a rating play.
enum class Style {
    Plain,
    PushesPawns,
    RushesQueen,  ///< moves her in the first fifteen moves
    Defends,      ///< castles, and keeps its pieces near its king
    Trades,
    SetsTraps,     ///< likes moves whose natural answer is a mistake
    Attacks,       ///< checks, and aims at the squares around the enemy king
    KeepsTension,  ///< shuns trades
    LovesGambits,  ///< offers a pawn in the first ten moves
};

struct Manner {
    int rating;
    Style style = Style::Plain;
};

/// Whether `move` is of the kind that the style likes or, for `KeepsTension`, shuns. Traps take a search to
/// tell, so no move is of their kind here.
bool is_typical(Style style, const Position& position, Move move);

/// What the style adds to the score of such a move, in `score_unit`s.
int leaning(Style style);

/// The rating points that the style is worth, as `chess_people styles` measures them. It favours only sound
/// moves, so it mostly helps, and the player makes up for that.
int edge(Style style);

}  // namespace parlor::chess::human
