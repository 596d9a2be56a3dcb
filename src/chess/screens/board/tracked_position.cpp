#include "chess/screens/board/tracked_position.hpp"

namespace parlor::chess {

TrackedPosition::TrackedPosition(const Game& game, std::optional<Move> lead_in)
    : position(game.position()),
      pieces(track_pieces(game)),
      last_move(game.moves().empty() ? lead_in : std::optional(game.moves().back())) {
    if (last_move == null_move) {
        last_move.reset();
    }
}

TrackedPosition TrackedPosition::at(const Game& game, std::size_t plies) {
    return TrackedPosition(game.up_to(plies));
}

}  // namespace parlor::chess
