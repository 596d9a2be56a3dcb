#pragma once

#include <array>
#include <optional>

#include "chess/rules/attacks.hpp"

namespace parlor::chess {

/// Where the pieces stand, with no rule about what is possible.
class Board {
public:
    Bitboard occupied() const { return by_color_[0] | by_color_[1]; }
    Bitboard pieces(Color color) const { return by_color_[index(color)]; }
    Bitboard pieces(PieceType type) const { return by_type_[index(type)]; }
    Bitboard pieces(Color color, PieceType type) const { return pieces(color) & pieces(type); }
    Bitboard diagonal_sliders() const { return pieces(PieceType::Bishop) | pieces(PieceType::Queen); }
    Bitboard straight_sliders() const { return pieces(PieceType::Rook) | pieces(PieceType::Queen); }

    /// `color` must have a king.
    Square king(Color color) const { return first_square(pieces(color, PieceType::King)); }

    /// `square` must be occupied.
    PieceType type_at(Square square) const { return types_[index(square)]; }

    std::optional<Piece> piece_at(Square square) const {
        if (!contains(occupied(), square)) {
            return std::nullopt;
        }
        return Piece{contains(pieces(Color::White), square) ? Color::White : Color::Black, type_at(square)};
    }

    /// The pieces of both colours that attack `square` when only `blockers` stop a slider.
    Bitboard attackers(Square square, Bitboard blockers) const {
        return (pawn_attacks(Color::White, bit(square)) & pieces(Color::Black, PieceType::Pawn)) |
               (pawn_attacks(Color::Black, bit(square)) & pieces(Color::White, PieceType::Pawn)) |
               (knight_attacks(square) & pieces(PieceType::Knight)) |
               (king_attacks(square) & pieces(PieceType::King)) |
               (bishop_attacks(square, blockers) & diagonal_sliders()) |
               (rook_attacks(square, blockers) & straight_sliders());
    }

    /// The pieces that give check to `color`'s king.
    Bitboard checkers(Color color) const {
        return attackers(king(color), occupied()) & pieces(opposite(color));
    }

    /// `square` must be empty.
    void put(Square square, Piece piece) {
        toggle(square, piece);
        types_[index(square)] = piece.type;
    }

    /// `piece` must stand on `square`.
    void remove(Square square, Piece piece) { toggle(square, piece); }

    bool operator==(const Board& other) const {
        return by_type_ == other.by_type_ && by_color_ == other.by_color_;
    }

private:
    void toggle(Square square, Piece piece) {
        by_type_[index(piece.type)] ^= bit(square);
        by_color_[index(piece.color)] ^= bit(square);
    }

    std::array<Bitboard, piece_types.size()> by_type_{};
    std::array<Bitboard, colors.size()> by_color_{};
    std::array<PieceType, square_count> types_{};  ///< stale where a square is empty
};

}  // namespace parlor::chess
