#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parlor::chess {

enum class Color : std::uint8_t { White, Black };
enum class PieceType : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };

inline constexpr std::array colors{Color::White, Color::Black};
inline constexpr std::array piece_types{PieceType::Pawn, PieceType::Knight, PieceType::Bishop,
                                        PieceType::Rook, PieceType::Queen,  PieceType::King};

struct Piece {
    Color color;
    PieceType type;

    bool operator==(const Piece&) const = default;
};

constexpr int index(Color color) {
    return static_cast<int>(color);
}
constexpr int index(PieceType type) {
    return static_cast<int>(type);
}

constexpr Color opposite(Color color) {
    return color == Color::White ? Color::Black : Color::White;
}

/// "White" or "Black", for error messages.
constexpr std::string_view name(Color color) {
    return color == Color::White ? "White" : "Black";
}

/// "pawn", "knight" and so on, for error messages.
constexpr std::string_view name(PieceType type) {
    constexpr std::array<std::string_view, 6> names{"pawn", "knight", "bishop", "rook", "queen", "king"};
    return names[index(type)];
}

}  // namespace parlor::chess
