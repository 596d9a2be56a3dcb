#include <sstream>

#include "chess/pgn/pgn_reader.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/targets.hpp"

namespace parlor::fuzz {
namespace {

/// Exporting tidies tags and comments, so it is the second export that must change nothing.
void check_export(const chess::PgnGame& game) {
    const std::string text = write_pgn(game);
    std::istringstream in(text);
    chess::PgnReader reader(in);
    const auto again = reader.next();
    require(again && *again && !reader.next(), "an export is read as one game", text);
    require((*again)->game == game.game && (*again)->result == game.result,
            "an export has the same moves and result", text);
    require(write_pgn(**again) == text, "an export exports as itself", text);
}

}  // namespace

bool fuzz_pgn(std::string_view input) {
    std::istringstream in{std::string(input)};
    std::istringstream copy{std::string(input)};
    chess::PgnReader reader(in);
    bool accepted = true;
    for (std::size_t games = 0;; ++games) {
        const auto resumed = chess::PgnReader(copy, reader.bookmark()).next();
        const auto game = reader.next();
        require(game == resumed, "a bookmark leads to the same game");
        if (!game) {
            require(games > 0, "a file gives a game or an error");
            return accepted;
        }
        require(games <= input.size(), "the reader moves on");
        if (*game) {
            check_export(**game);
        } else {
            accepted = refused(game->error().message);
        }
    }
}

}  // namespace parlor::fuzz
