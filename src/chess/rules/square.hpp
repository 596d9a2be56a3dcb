#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "chess/rules/piece.hpp"

namespace parlor::chess {

// clang-format off
enum class Square : std::uint8_t {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
};
// clang-format on

inline constexpr int square_count = 64;

constexpr int index(Square square) {
    return static_cast<int>(square);
}

/// Files (a to h) and ranks (1 to 8) are both numbered 0 to 7.
constexpr Square square_at(int file, int rank) {
    return static_cast<Square>(rank * 8 + file);
}
constexpr int file_of(Square square) {
    return index(square) & 7;
}
constexpr int rank_of(Square square) {
    return index(square) >> 3;
}

/// The rank that is `rank` steps from `color`'s own edge of the board.
constexpr int relative_rank(Color color, int rank) {
    return color == Color::White ? rank : 7 - rank;
}

/// The change of index when a pawn of `color` takes one step.
constexpr int pawn_step(Color color) {
    return color == Color::White ? 8 : -8;
}

/// The square `steps` further on in index order, which must be on the board.
constexpr Square offset(Square square, int steps) {
    return static_cast<Square>(index(square) + steps);
}

constexpr int file_distance(Square a, Square b) {
    return std::max(file_of(a) - file_of(b), file_of(b) - file_of(a));
}

constexpr int rank_distance(Square a, Square b) {
    return std::max(rank_of(a) - rank_of(b), rank_of(b) - rank_of(a));
}

/// The number of king moves from one square to the other.
constexpr int distance(Square a, Square b) {
    return std::max(file_distance(a, b), rank_distance(a, b));
}

constexpr char file_letter(Square square) {
    return static_cast<char>('a' + file_of(square));
}
constexpr char rank_digit(Square square) {
    return static_cast<char>('1' + rank_of(square));
}

/// Such as "e4".
inline std::string name(Square square) {
    return {file_letter(square), rank_digit(square)};
}

constexpr std::optional<Square> parse_square(std::string_view text) {
    if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') {
        return std::nullopt;
    }
    return square_at(text[0] - 'a', text[1] - '1');
}

}  // namespace parlor::chess
