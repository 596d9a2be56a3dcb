#include "chess/cli/pgn_command.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <system_error>

#include <nlohmann/json.hpp>

#include "base/exit_status.hpp"
#include "chess/notation/fen.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "chess/pgn/pgn_writer.hpp"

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

nlohmann::ordered_json game_json(int number, const PgnGame& read) {
    const Game& game = read.game;
    // The reader's names are unique, so they need not be searched for one by one.
    nlohmann::ordered_json::object_t tags;
    tags.reserve(read.tags.size());
    for (const PgnTag& tag : read.tags) {
        tags.emplace_back(tag.name, tag.value);
    }
    nlohmann::ordered_json::array_t moves;
    for (const Move move : game.moves()) {
        moves.emplace_back(to_uci(move, game.start().variant()));
    }
    nlohmann::ordered_json json{{"game", number}};
    json["tags"] = std::move(tags);
    json["moves"] = std::move(moves);
    json["fen"] = to_fen(game.position());
    json["status"] = name(game.status());
    json["result"] = read.result;
    return json;
}

int print_games(const PgnCommand& command, std::istream& in, std::ostream& out, std::ostream& err) {
    int status = exit_success;
    PgnReader reader(in);
    int number = 0;
    while (const auto read = reader.next()) {
        ++number;
        if (*read) {
            out << (command.as_pgn ? write_pgn(**read) : game_json(number, **read).dump() + '\n');
        } else {
            status = exit_bad_input;
            const std::string& message = read->error().message;
            if (!command.as_pgn) {
                out << nlohmann::ordered_json{{"game", number}, {"error", message}}.dump() << '\n';
            }
            err << fmt::format("parlor-chess: {}: game {}, {}\n", command.file, number, message);
        }
    }
    if (!out.flush()) {
        err << "parlor-chess: the output cannot be written\n";
        return exit_bad_input;
    }
    return status;
}

}  // namespace

int run_pgn_command(const PgnCommand& command, std::istream& in, std::ostream& out, std::ostream& err) {
    if (command.file == "-") {
        return print_games(command, in, out, err);
    }
    auto file = open_pgn_file(command.file);
    if (!file) {
        err << fmt::format("parlor-chess: cannot open {}: {}\n", command.file, file.error().message);
        return exit_bad_input;
    }
    return print_games(command, *file, out, err);
}

}  // namespace parlor::chess
