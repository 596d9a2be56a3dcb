#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/fields.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::tactics {

struct PlacedPiece {
    PieceType type;
    Square square;

    PARLOR_FIELDS(PlacedPiece, type, square)
};

/// The piece that stands on `square`.
inline PlacedPiece placed(const Board& board, Square square) {
    return {board.type_at(square), square};
}

/// What a legal move takes, on the square where it can be taken back.
std::optional<PlacedPiece> capture_by(const Position& position, Move move);

/// Legal moves, seen as the work of the side that makes the first. Its plies are the even ones.
class Combination {
public:
    /// `just_taken` is what the move before `start` took.
    Combination(const Position& start, std::span<const Move> moves,
                std::optional<PlacedPiece> just_taken = std::nullopt);

    Color attacker() const { return game_.start().side_to_move(); }
    Color defender() const { return opposite(attacker()); }
    int size() const { return static_cast<int>(game_.moves().size()); }
    Move move(int ply) const { return game_.moves()[ply]; }
    const Position& before(int ply) const { return game_.positions()[ply]; }
    const Position& after(int ply) const { return game_.positions()[ply + 1]; }
    const Position& end() const { return game_.position(); }

    PieceType mover(int ply) const { return before(ply).board().type_at(move(ply).from()); }
    /// The piece that moved, where it lands.
    PlacedPiece landed(int ply) const { return placed(after(ply).board(), move(ply).destination()); }
    std::optional<PieceType> taken(int ply) const { return before(ply).captured_by(move(ply)); }
    bool checks(int ply) const { return after(ply).in_check(); }
    bool mates(int ply) const { return checks(ply) && !after(ply).has_legal_move(); }
    const std::optional<PlacedPiece>& just_taken() const { return just_taken_; }

    /// The first `plies` moves, or all if there are fewer.
    std::span<const Move> moves(int plies) const;
    /// Where the piece that makes the move `ply` stood at the start.
    Square origin(int ply) const;

private:
    Game game_;
    std::optional<PlacedPiece> just_taken_;
};

}  // namespace parlor::chess::tactics
