#include "chess/engine/human/situation.hpp"

namespace parlor::chess::human {

std::vector<PastMove> recent_moves(const Game& game, std::size_t ply) {
    std::vector<PastMove> recent;
    while (ply > 0 && recent.size() < remembered_plies && game.moves()[ply - 1] != null_move) {
        const Position& before = game.positions()[--ply];
        const Move move = game.moves()[ply];
        recent.push_back({move, before.board().type_at(move.from()), before.captured_by(move)});
    }
    return recent;
}

}  // namespace parlor::chess::human
