#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "chess/rules/position.hpp"

namespace parlor::chess::tactics {

/// In pawns, as players count: 1, 3, 3, 5 and 9. The king outweighs them all.
int worth(PieceType type);

/// The lead of `side` in material, in pawns.
int balance(const Position& position, Color side);

/// What the side to move wins by capturing on `square`, if both sides do so for as long as it pays.
int gain_on(const Position& position, Square square);

/// The start of a line of play, and the material that it wins for the side that moves first, in pawns.
class Ledger {
public:
    /// Keeps only the plies near enough to be put down to the first move.
    Ledger(const Position& start, std::span<const Move> line);

    std::size_t size() const { return moves_.size(); }
    Move move(std::size_t ply) const { return moves_[ply]; }
    const Position& before(std::size_t ply) const { return positions_[ply]; }
    const Position& after(std::size_t ply) const { return positions_[ply + 1]; }
    /// Whether a move captures or promotes.
    bool takes(std::size_t ply) const;

    /// The gain after `ply`, once both sides have captured on its square for as long as it pays.
    int gain_by(std::size_t ply) const;
    /// The same for the end of `moves_through(ply)`.
    int gain_through(std::size_t ply) const { return gain_by(end_of_captures(ply)); }
    /// The gain at the end, once the captures that pay have been made anywhere.
    int lasting_gain() const { return lasting_gain_; }

    /// The moves up to `ply`, and the captures that follow it at once.
    std::vector<Move> moves_through(std::size_t ply) const;
    /// The piece that `moves_through(ply)` wins, if all else is traded evenly.
    std::optional<PieceType> sole_prize(std::size_t ply) const;

private:
    /// The last ply of the captures that follow `ply` at once, or else `ply`.
    std::size_t end_of_captures(std::size_t ply) const;
    int settled_gain(const Position& position, Bitboard squares) const;

    std::vector<Move> moves_;
    std::vector<Position> positions_;
    int lasting_gain_ = 0;
};

}  // namespace parlor::chess::tactics
