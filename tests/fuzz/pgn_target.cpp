#include <sstream>

#include "chess/pgn/game_files.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/targets.hpp"
#include "native/files/system_encodings.hpp"
#include "native/files/unpacking_stream.hpp"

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
    chess::PgnOptions options{.encodings = &system_encodings()};
    chess::PgnReader reader(in, options);
    bool accepted = true;
    for (std::size_t games = 0;; ++games) {
        const chess::PgnBookmark bookmark = reader.bookmark();
        const auto game = reader.next();
        options.detected_encoding = reader.detected_encoding();
        const auto resumed = chess::PgnReader(copy, bookmark, options).next();
        require(game == resumed, "a bookmark leads to the same game");
        if (!game) {
            require(games > 0, "a file gives a game or an error");
            return accepted;
        }
        require(games <= input.size(), "the reader moves on");
        if (*game) {
            check_export(**game);
            for (const chess::PgnWarning& warning : (*game)->warnings) {
                refused(warning.message);
            }
        } else {
            accepted = refused(game->error().message);
        }
    }
}

bool fuzz_packed(std::string_view input) {
    constexpr std::uint64_t most_bytes = 1U << 16U;
    std::istringstream packed{std::string(input)};
    const auto go_on = [](std::uint64_t /*read*/, std::uint64_t unpacked) { return unpacked < most_bytes; };
    UnpackingStream in(packed, {.wants = chess::is_game_file, .go_on = go_on});
    chess::PgnReader reader(in, {.encodings = &system_encodings()});
    bool accepted = true;
    while (const auto game = reader.next()) {
        accepted = accepted && game->has_value();
    }
    require(in.fault().empty() || !accepted, "damage is reported", in.fault());
    return accepted;
}

}  // namespace parlor::fuzz
