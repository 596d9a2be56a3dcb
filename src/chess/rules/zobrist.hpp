#pragma once

#include <array>
#include <cstdint>

#include "base/random.hpp"
#include "chess/rules/bitboard.hpp"

namespace parlor::chess {

/// A hash of all that makes two positions the same for repetition.
using Key = std::uint64_t;

/// The random number for each feature of a position; a key is the exclusive-or of those present.
namespace zobrist {

inline constexpr int en_passant_row = 12;
inline constexpr int castling_row = 13;

inline constexpr auto table = [] {
    std::array<std::array<Key, square_count>, castling_row + 1> keys{};
    Random random(1);
    for (auto& row : keys) {
        for (Key& key : row) {
            key = random.next();
        }
    }
    return keys;
}();

inline constexpr Key black_to_move = Random(2).next();

constexpr Key piece(Piece piece, Square square) {
    return table[index(piece.type) * 2 + index(piece.color)][index(square)];
}

constexpr Key en_passant(Square square) {
    return table[en_passant_row][index(square)];
}

constexpr Key castling(Bitboard rooks) {
    Key key = 0;
    for (const Square rook : SquaresOf(rooks)) {
        key ^= table[castling_row][index(rook)];
    }
    return key;
}

}  // namespace zobrist
}  // namespace parlor::chess
