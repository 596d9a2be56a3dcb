#pragma once

#include <functional>
#include <iosfwd>
#include <string>

#include "chess/pgn/pgn_game.hpp"

namespace parlor::chess {

/// What a command prints for a game, which is numbered from 1.
using GameText = std::function<std::string(int number, const PgnGame& game)>;

struct GameFile {
    std::string path;   ///< "-" for standard input
    bool json = false;  ///< the output is a JSON line for each game, so one that is refused gets a line too
};

/// Prints `text_of` each game in a PGN file, and reports those that cannot be read. Returns the exit status.
int print_games(const GameFile& file, const GameText& text_of, std::istream& in, std::ostream& out,
                std::ostream& err);

}  // namespace parlor::chess
