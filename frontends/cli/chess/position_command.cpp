#include "cli/chess/position_command.hpp"

#include "chess/notation/fen.hpp"
#include "chess/notation/uci_move.hpp"

namespace parlor::chess {
namespace {

Result<Position> parse_start(Words words, Variant variant) {
    if (words.size() == 1 && words[0] == "startpos") {
        Setup setup = initial_setup();
        setup.variant = variant;
        return Position::from_setup(setup);
    }
    if (words.empty() || words[0] != "fen") {
        return fail("bad position: expected 'startpos' or 'fen FEN', then 'moves'");
    }
    return parse_fen(join(words.subspan(1)), variant).map_error([](const Error& error) {
        return Error{"bad FEN: " + error.message};
    });
}

}  // namespace

Result<Game> parse_position_command(Words words, Variant variant) {
    const auto [start_words, move_words] = split_at(words, "moves");
    const Result<Position> start = parse_start(start_words, variant);
    if (!start) {
        return refuse(start.error());
    }
    Game game(*start);
    for (const std::string_view text : move_words) {
        const auto move = parse_uci(game.position(), text);
        if (!move) {
            return fail("bad move at ply {}: {}", game.moves().size() + 1, move.error().message);
        }
        game.play(*move);
    }
    return game;
}

}  // namespace parlor::chess
