#include "cli/chess/pgn_command.hpp"

#include <nlohmann/json.hpp>

#include "chess/notation/fen.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/pgn/pgn_writer.hpp"

namespace parlor::chess {
namespace {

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

}  // namespace

int run_pgn_command(const PgnCommand& command, std::istream& in, std::ostream& out, std::ostream& err) {
    const auto text_of = [&](int number, const PgnGame& read) {
        return command.as_pgn ? write_pgn(read) : json_line(game_json(number, read), read);
    };
    return print_games(command.file, command.as_pgn ? GameOutput::Text : GameOutput::JsonLines, text_of, in,
                       out, err);
}

}  // namespace parlor::chess
