#include "chess/library/pack.hpp"

#include <algorithm>

#include "chess/pgn/pgn_error.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "chess/study/game_code.hpp"

namespace parlor::chess::library {
namespace {

/// A pack is read whole to open one of its games, in about a millisecond.
constexpr int games_in_a_pack = 1000;
constexpr std::size_t bytes_in_a_pack = 1U << 20U;

}  // namespace

bool Pack::add(std::string_view id, const PgnGame& game) {
    const std::string written = write_pgn(game);
    if (written.size() > max_pgn_game_bytes) {
        return false;
    }
    ++games;
    cards += card_line(id, game, written.size()) + "\n";
    moves += study::game_code(game.game) + "\n";
    pgn += written;
    return true;
}

bool Pack::is_full() const {
    return games >= games_in_a_pack || pgn.size() >= bytes_in_a_pack;
}

std::vector<std::string_view> games_in(std::string_view cards, std::string_view pgn) {
    std::vector<std::string_view> games;
    for (const std::string_view line : lines_of(cards)) {
        games.push_back(pgn.substr(0, read_card(line).bytes));
        pgn.remove_prefix(games.back().size());
    }
    return games;
}

}  // namespace parlor::chess::library
