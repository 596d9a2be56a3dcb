#include "tools/chess/random_mover.hpp"

#include <iostream>
#include <string>

#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"
#include "cli/chess/position_command.hpp"

namespace parlor::chess::tools {

void run_random_mover(std::istream& in, std::ostream& out, std::uint64_t seed) {
    Random random(seed);
    Game game;
    for (std::string line; std::getline(in, line) && line != "quit"; out.flush()) {
        const std::vector<std::string_view> words = split_words(line);
        const std::string_view command = words.empty() ? "" : words.front();
        if (command == "uci") {
            out << "id name Random mover\nuciok\n";
        } else if (command == "isready") {
            out << "readyok\n";
        } else if (command == "position") {
            game = parse_position_command(Words(words).subspan(1), Variant::Standard).value_or(Game());
        } else if (command == "go") {
            const MoveList moves = game.position().legal_moves();
            out << "bestmove " << (moves.empty() ? "0000" : to_uci(random.pick(moves), Variant::Standard))
                << '\n';
        }
    }
}

}  // namespace parlor::chess::tools
