#pragma once

#include <bit>
#include <cstdint>

#include "chess/rules/square.hpp"

namespace parlor::chess {

/// A set of squares: bit 0 is a1 and bit 63 is h8.
using Bitboard = std::uint64_t;

inline constexpr Bitboard all_squares = ~Bitboard{0};
inline constexpr Bitboard dark_squares = 0xAA55AA55AA55AA55ULL;

constexpr Bitboard bit(Square square) {
    return Bitboard{1} << index(square);
}
constexpr Bitboard file_mask(int file) {
    return 0x0101010101010101ULL << file;
}
constexpr Bitboard rank_mask(int rank) {
    return 0xFFULL << (8 * rank);
}

constexpr bool contains(Bitboard set, Square square) {
    return (set & bit(square)) != 0;
}
constexpr int count(Bitboard set) {
    return std::popcount(set);
}
constexpr bool has_several(Bitboard set) {
    return (set & (set - 1)) != 0;
}

/// The lowest and highest squares of a set that is not empty.
constexpr Square first_square(Bitboard set) {
    return static_cast<Square>(std::countr_zero(set));
}
constexpr Square last_square(Bitboard set) {
    return static_cast<Square>(63 - std::countl_zero(set));
}

/// Every square moved one file; those on the edge drop off.
constexpr Bitboard west(Bitboard set) {
    return (set & ~file_mask(0)) >> 1;
}
constexpr Bitboard east(Bitboard set) {
    return (set & ~file_mask(7)) << 1;
}

/// Every square moved one rank, the way that `color`'s pawns go.
constexpr Bitboard forward(Color color, Bitboard set) {
    return color == Color::White ? set << 8 : set >> 8;
}

/// Walks a set from a1 to h8: `for (const Square square : SquaresOf(set))`.
class SquaresOf {
public:
    constexpr explicit SquaresOf(Bitboard set) : rest_(set) {}

    constexpr SquaresOf begin() const { return *this; }
    constexpr SquaresOf end() const { return SquaresOf(0); }
    constexpr Square operator*() const { return first_square(rest_); }
    constexpr SquaresOf& operator++() {
        rest_ &= rest_ - 1;
        return *this;
    }
    bool operator==(const SquaresOf&) const = default;

private:
    Bitboard rest_;
};

}  // namespace parlor::chess
