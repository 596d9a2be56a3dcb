#include "cli/chess/game_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <system_error>

#include <nlohmann/json.hpp>

#include "base/exit_status.hpp"
#include "chess/pgn/game_files.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "native/files/system_encodings.hpp"
#include "native/files/unpacking_stream.hpp"

namespace parlor::chess {
namespace {

Result<std::ifstream> open_pgn_file(const std::string& path) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        return fail("it is a folder, not a file");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return fail("{}", std::generic_category().message(errno));
    }
    return file;
}

/// The reader knows only that a stream went bad.
std::string message_of(const PgnError& error, const std::istream& in) {
    const auto* unpacked = dynamic_cast<const UnpackingStream*>(&in);
    if (error.kind != PgnError::Kind::Unreadable || unpacked == nullptr || unpacked->fault().empty()) {
        return error.message;
    }
    return fmt::format("line {}: the rest of the file cannot be unpacked: {}", error.line, unpacked->fault());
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
    if (!out.flush()) {
        err << "parlor-chess: the output cannot be written\n";
        return exit_bad_input;
    }
    return status;
}

int print_any_packing(const GameFile& file, GameOutput output, const GameText& text_of, std::istream& in,
                      std::ostream& out, std::ostream& err) {
    // A plain file is read directly, so that its size is known. A pipe cannot be looked into first.
    const auto packing = in.tellg() == 0 ? std::optional(packing_of(in)) : std::nullopt;
    if (packing == Packing::None) {
        return print_stream(file, output, text_of, in, out, err);
    }
    if (packing == Packing::Other) {
        err << fmt::format(
            "parlor-chess: cannot open {}: it is packed with xz, 7-Zip or RAR; unpack it first\n", file.path);
        return exit_bad_input;
    }
    UnpackingStream unpacked(in, {.wants = is_game_file});
    return print_stream(file, output, text_of, unpacked, out, err);
}

}  // namespace

int print_games(const GameFile& file, GameOutput output, const GameText& text_of, std::istream& in,
                std::ostream& out, std::ostream& err) {
    if (file.path == "-") {
        return print_any_packing(file, output, text_of, in, out, err);
    }
    auto stream = open_pgn_file(file.path);
    if (!stream) {
        err << fmt::format("parlor-chess: cannot open {}: {}\n", file.path, stream.error().message);
        return exit_bad_input;
    }
    return print_any_packing(file, output, text_of, *stream, out, err);
}

std::string json_line(nlohmann::ordered_json json, const PgnGame& game) {
    for (const PgnWarning& warning : game.warnings) {
        json["warnings"].push_back(warning.message);
    }
    return json.dump() + '\n';
}

}  // namespace parlor::chess
