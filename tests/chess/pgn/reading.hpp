#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "chess/notation/san.hpp"
#include "chess/pgn/pgn_reader.hpp"

namespace parlor::chess::test {

using ReadGames = std::vector<Result<PgnGame, PgnError>>;

inline ReadGames read_rest(PgnReader& reader) {
    ReadGames games;
    while (auto game = reader.next()) {
        games.push_back(std::move(*game));
    }
    return games;
}

inline ReadGames read_all(const std::string& text) {
    std::istringstream in(text);
    PgnReader reader(in);
    return read_rest(reader);
}

/// Throws, which fails the test, if the game is refused.
inline PgnGame first_game(const std::string& text) {
    return read_all(text).at(0).value();
}

/// Each game's main line and result, or its error, with " | " between games.
inline std::string outline(const std::string& text) {
    std::string all;
    for (const auto& read : read_all(text)) {
        all += all.empty() ? "" : " | ";
        for (std::size_t ply = 0; read && ply < read->game.moves().size(); ++ply) {
            all += to_san(read->game.positions()[ply], read->game.moves()[ply]) + " ";
        }
        all += read ? read->result : read.error().message;
    }
    return all;
}

inline std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

}  // namespace parlor::chess::test
