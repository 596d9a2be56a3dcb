#pragma once

// The squares that each piece attacks.
//
// Sliders use "kindergarten" bitboards: one multiplication gathers the six inner squares of a line
// into an index. The tables are built by the compiler, fit the first-level cache, and need no
// instruction that a processor might lack.

#include <array>

#include "chess/rules/bitboard.hpp"

namespace parlor::chess {

namespace detail {

template <class T>
using BySquare = std::array<T, square_count>;

/// By the slider's place on its line, then by the occupancy of the line's six inner squares.
using LineTable = std::array<std::array<Bitboard, 64>, 8>;

struct AttackTables {
    BySquare<Bitboard> knight, king, diagonal, antidiagonal, straight;
    LineTable across;  ///< along a rank, repeated on all eight ranks
    LineTable upward;  ///< along the a-file
};

extern const AttackTables attack_tables;
extern const BySquare<BySquare<Bitboard>> between_table;

/// `line` has at most one square on each file.
constexpr Bitboard across_index(Bitboard line) {
    return (line * file_mask(1)) >> 58;
}

/// `line` lies on the a-file.
constexpr Bitboard upward_index(Bitboard line) {
    constexpr Bitboard c2_to_h7 = 0x0080402010080400ULL;
    return (line * c2_to_h7) >> 58;
}

inline Bitboard attacks_across(Square from, Bitboard line, Bitboard occupied) {
    return line & attack_tables.across[file_of(from)][across_index(line & occupied)];
}

}  // namespace detail

constexpr Bitboard pawn_attacks(Color color, Bitboard pawns) {
    return forward(color, west(pawns) | east(pawns));
}

inline Bitboard knight_attacks(Square from) {
    return detail::attack_tables.knight[index(from)];
}
inline Bitboard king_attacks(Square from) {
    return detail::attack_tables.king[index(from)];
}

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    return detail::attacks_across(from, detail::attack_tables.diagonal[index(from)], occupied) |
           detail::attacks_across(from, detail::attack_tables.antidiagonal[index(from)], occupied);
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    const Bitboard on_a_file = (occupied >> file_of(from)) & file_mask(0);
    const Bitboard upward = detail::attack_tables.upward[rank_of(from)][detail::upward_index(on_a_file)];
    return (upward << file_of(from)) | detail::attacks_across(from, rank_mask(rank_of(from)), occupied);
}

/// What a bishop, or a rook, attacks on an empty board.
inline Bitboard bishop_rays(Square from) {
    return detail::attack_tables.diagonal[index(from)] | detail::attack_tables.antidiagonal[index(from)];
}
inline Bitboard rook_rays(Square from) {
    return detail::attack_tables.straight[index(from)];
}

inline Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
    switch (piece.type) {
        case PieceType::Pawn:
            return pawn_attacks(piece.color, bit(from));
        case PieceType::Knight:
            return knight_attacks(from);
        case PieceType::Bishop:
            return bishop_attacks(from, occupied);
        case PieceType::Rook:
            return rook_attacks(from, occupied);
        case PieceType::Queen:
            return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
        case PieceType::King:
            break;
    }
    return king_attacks(from);
}

/// The squares strictly between two on a rank, file or diagonal; none if they are not in line.
inline Bitboard between(Square a, Square b) {
    return detail::between_table[index(a)][index(b)];
}

}  // namespace parlor::chess
