#include "cli/chess/game_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <system_error>

#include <nlohmann/json.hpp>

#include "base/exit_status.hpp"
#include "chess/pgn/pgn_reader.hpp"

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

int print_stream(const GameFile& file, const GameText& text_of, std::istream& in, std::ostream& out,
                 std::ostream& err) {
    int status = exit_success;
    PgnReader reader(in);
    for (int number = 1; out; ++number) {
        const auto read = reader.next();
        if (!read) {
            break;
        }
        if (*read) {
            out << text_of(number, **read);
        } else {
            status = exit_bad_input;
            const std::string& message = read->error().message;
            if (file.json) {
                out << nlohmann::ordered_json{{"game", number}, {"error", message}}.dump() << '\n';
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

}  // namespace

int print_games(const GameFile& file, const GameText& text_of, std::istream& in, std::ostream& out,
                std::ostream& err) {
    if (file.path == "-") {
        return print_stream(file, text_of, in, out, err);
    }
    auto stream = open_pgn_file(file.path);
    if (!stream) {
        err << fmt::format("parlor-chess: cannot open {}: {}\n", file.path, stream.error().message);
        return exit_bad_input;
    }
    return print_stream(file, text_of, *stream, out, err);
}

}  // namespace parlor::chess
