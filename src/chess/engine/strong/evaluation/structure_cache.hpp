#pragma once

#include <vector>

#include "chess/rules/position.hpp"

namespace parlor::chess::strong {

/// Mixes bitboards into a number whose high bits all depend on them.
constexpr Key scramble(Bitboard first, Bitboard second) {
    const Key mixed = first * 0x9E3779B97F4A7C15ULL;
    return (mixed ^ (mixed >> 29U) ^ second) * 0xBF58476D1CE4E5B9ULL;
}

/// Keeps what depends on the pawns and kings alone, for 2 to the power of `Bits` arrangements of them.
template <class Value, unsigned Bits>
class StructureCache {
public:
    /// Calls `compute(value)` if the value is not there.
    template <class Compute>
    const Value& find(const Board& board, Compute compute) {
        const Bitboard kings = board.pieces(PieceType::King);
        const Bitboard both = kings | board.pieces(PieceType::Pawn);
        const Bitboard white = both & board.pieces(Color::White);
        const Bitboard black = both & board.pieces(Color::Black);
        Entry& entry = entries_[scramble(white, black) >> (64 - Bits)];
        if (entry.white != white || entry.black != black || entry.kings != kings) {
            entry.white = white;
            entry.black = black;
            entry.kings = kings;
            compute(entry.value);
        }
        return entry.value;
    }

private:
    struct Entry {
        Bitboard white = 0;  ///< pawns and king
        Bitboard black = 0;
        Bitboard kings = 0;
        Value value{};
    };

    std::vector<Entry> entries_ = std::vector<Entry>(1U << Bits);
};

}  // namespace parlor::chess::strong
