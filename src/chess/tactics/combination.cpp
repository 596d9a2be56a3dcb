#include "chess/tactics/combination.hpp"

#include <algorithm>

namespace parlor::chess::tactics {

std::optional<PlacedPiece> capture_by(const Position& position, Move move) {
    const auto victim = move == null_move ? std::nullopt : position.captured_by(move);
    return victim ? std::optional(PlacedPiece{*victim, move.to()}) : std::nullopt;
}

Combination::Combination(const Position& start, std::span<const Move> moves,
                         std::optional<PlacedPiece> just_taken)
    : game_(start), just_taken_(just_taken) {
    for (const Move step : moves) {
        game_.play(step);
    }
}

std::span<const Move> Combination::moves(int plies) const {
    return std::span(game_.moves()).first(std::min(plies, size()));
}

Square Combination::origin(int ply) const {
    Square square = move(ply).from();
    for (int earlier = ply - 2; earlier >= 0; earlier -= 2) {
        if (move(earlier).destination() == square) {
            square = move(earlier).from();
        }
    }
    return square;
}

}  // namespace parlor::chess::tactics
