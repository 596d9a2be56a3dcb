#pragma once

#include <cstdint>
#include <optional>

#include "chess/rules/square.hpp"

namespace parlor::chess {

/// A move in sixteen bits. Castling is the king taking its own rook, which also describes Chess960.
class Move {
public:
    /// Left uninitialized, so that a list costs nothing to create. `Move{}` equals no legal move.
    Move() = default;

    /// Any move but castling, en passant or a promotion.
    constexpr Move(Square from, Square to) : Move(from, to, 0) {}

    static constexpr Move castling(Square king, Square rook) { return {king, rook, castling_tag}; }
    static constexpr Move en_passant(Square from, Square to) { return {from, to, en_passant_tag}; }
    static constexpr Move promoting(Square from, Square to, PieceType type) {
        return {from, to, promotion_tag + index(type)};
    }

    constexpr Square from() const { return static_cast<Square>(bits_ & 63); }
    /// For castling, the rook's square: see `destination`.
    constexpr Square to() const { return static_cast<Square>((bits_ >> 6) & 63); }

    constexpr bool is_castling() const { return tag() == castling_tag; }
    constexpr bool is_en_passant() const { return tag() == en_passant_tag; }
    constexpr std::optional<PieceType> promotion() const {
        if (tag() < promotion_tag) {
            return std::nullopt;
        }
        return static_cast<PieceType>(tag() - promotion_tag);
    }

    constexpr bool is_king_side_castling() const { return is_castling() && to() > from(); }

    /// Where the moving piece lands; for castling, the king.
    constexpr Square destination() const {
        return is_castling() ? square_at(to() > from() ? 6 : 2, rank_of(from())) : to();
    }

    /// Where the rook lands. Only for castling.
    constexpr Square rook_destination() const { return square_at(to() > from() ? 5 : 3, rank_of(from())); }

    /// Where the piece that a capture takes stands, which differs from `to` for en passant.
    constexpr Square capture_square() const {
        return is_en_passant() ? square_at(file_of(to()), rank_of(from())) : to();
    }

    bool operator==(const Move&) const = default;

private:
    static constexpr int castling_tag = 1;
    static constexpr int en_passant_tag = 2;
    static constexpr int promotion_tag = 8;

    constexpr Move(Square from, Square to, int tag)
        : bits_(static_cast<std::uint16_t>(index(from) | index(to) << 6 | tag << 12)) {}

    constexpr int tag() const { return bits_ >> 12; }

    std::uint16_t bits_;
};

/// A pass. It is never legal, but written games use it to show a threat or to bridge a lost move.
inline constexpr Move null_move{Square::A1, Square::A1};

}  // namespace parlor::chess
