#include "cli/chess/game_file.hpp"

#include <ostream>

#include <nlohmann/json.hpp>

#include "base/exit_status.hpp"
#include "chess/pgn/game_files.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "cli/chess/input_file.hpp"
#include "native/files/system_encodings.hpp"

namespace parlor::chess {
namespace {

/// The reader knows only that a stream went bad.
std::string message_of(const PgnError& error, const std::istream& in) {
    const std::string fault = unpacking_fault(in);
    if (error.kind != PgnError::Kind::Unreadable || fault.empty()) {
        return error.message;
    }
    return fmt::format("line {}: the rest of the file cannot be unpacked: {}", error.line, fault);
}

int print_stream(const GameFile& file, GameOutput output, const GameText& text_of, std::istream& in,
                 std::ostream& out, std::ostream& err) {
    int status = exit_success;
    PgnReader reader(in, {.encodings = &system_encodings(),
                          .encoding = file.encoding,
                          .letters = find_piece_letters(file.language)});
    for (int number = 1; out; ++number) {
        const auto read = reader.next();
        if (!read) {
            break;
        }
        if (*read) {
            out << text_of(number, **read);
            for (const PgnWarning& warning : (*read)->warnings) {
                if (output == GameOutput::Text) {
                    err << fmt::format("parlor-chess: {}: warning: game {}, {}\n", file.path, number,
                                       warning.message);
                }
            }
        } else {
            status = exit_bad_input;
            const std::string message = message_of(read->error(), in);
            if (output == GameOutput::JsonLines) {
                out << nlohmann::ordered_json{{"game", number}, {"error", message}}.dump(
                           -1, ' ', false, nlohmann::json::error_handler_t::replace)
                    << '\n';
            }
            err << fmt::format("parlor-chess: {}: game {}, {}\n", file.path, number, message);
        }
    }
    return status;
}

}  // namespace

int print_games(const GameFile& file, GameOutput output, const GameText& text_of, std::istream& in,
                std::ostream& out, std::ostream& err) {
    const auto print = [&](std::istream& games) {
        return print_stream(file, output, text_of, games, out, err);
    };
    return read_input(file.path, {.wants = is_game_file}, print, in, out, err);
}

std::string json_line(nlohmann::ordered_json json, const PgnGame& game) {
    for (const PgnWarning& warning : game.warnings) {
        json["warnings"].push_back(warning.message);
    }
    return json.dump() + '\n';
}

}  // namespace parlor::chess
