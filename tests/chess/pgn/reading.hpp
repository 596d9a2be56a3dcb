#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "chess/notation/san.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "native/files/system_encodings.hpp"

namespace parlor::chess::test {

using ReadGames = std::vector<Result<PgnGame, PgnError>>;

inline ReadGames read_rest(PgnReader& reader) {
    ReadGames games;
    while (auto game = reader.next()) {
        games.push_back(std::move(*game));
    }
    return games;
}

inline ReadGames read_all(const std::string& text, PgnOptions options = {}) {
    std::istringstream in(text);
    options.encodings = &system_encodings();
    PgnReader reader(in, options);
    return read_rest(reader);
}

/// Throws, which fails the test, if the game is refused.
inline PgnGame first_game(const std::string& text, const PgnOptions& options = {}) {
    return read_all(text, options).at(0).value();
}

inline std::string warnings_of(const std::string& text) {
    std::string all;
    for (const PgnWarning& warning : first_game(text).warnings) {
        all += (all.empty() ? "" : " | ") + warning.message;
    }
    return all;
}

/// Each game's main line and result, or its error, with " | " between games.
inline std::string outline(const std::string& text, const PgnOptions& options = {}) {
    std::string all;
    for (const auto& read : read_all(text, options)) {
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
