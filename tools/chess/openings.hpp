#pragma once

// Where the games of a match or a check begin.

#include <iosfwd>
#include <vector>

#include "base/random.hpp"
#include "base/result.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::tools {

/// The end of every line that the book plays, in an order drawn from `random`.
std::vector<Game> book_openings(Random& random);

/// Part of a book line, or of none, followed by a few random moves.
Game random_opening(Random& random);

/// Random openings in which a quick search finds neither side much better.
std::vector<Game> level_openings(Random& random, int count);

/// A FEN a line, up to any ";". Blank lines and those that start with "#" are skipped.
/// An error names its line.
Result<std::vector<Game>> read_openings(std::istream& in, Variant variant);

/// King and `piece` against king on random squares, with the stronger side to move.
Game bare_king_ending(Piece piece, Random& random);

}  // namespace parlor::chess::tools
