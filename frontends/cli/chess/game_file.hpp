#pragma once

#include <functional>
#include <iosfwd>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "chess/pgn/pgn_game.hpp"

namespace parlor::chess {

/// What a command prints for a game, which is numbered from 1.
using GameText = std::function<std::string(int number, const PgnGame& game)>;

struct GameFile {
    std::string path;      ///< "-" for standard input
    std::string encoding;  ///< empty to detect it
    std::string language;  ///< the code of the piece letters' language; empty to work it out
};

/// With `JsonLines` a game that is refused gets a line too, and warnings are left to `json_line`.
enum class GameOutput { Text, JsonLines };

/// Prints `text_of` each game in a file, and reports those that cannot be read. Returns the exit status.
int print_games(const GameFile& file, GameOutput output, const GameText& text_of, std::istream& in,
                std::ostream& out, std::ostream& err);

/// `json` on one line, with the warnings of `game` if it has any.
std::string json_line(nlohmann::ordered_json json, const PgnGame& game);

}  // namespace parlor::chess
