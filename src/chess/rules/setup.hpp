#pragma once

#include <cstdint>
#include <optional>

#include "base/result.hpp"
#include "chess/rules/board.hpp"

namespace parlor::chess {

/// Decides where a king and rook must stand to castle, and how castling is written.
enum class Variant : std::uint8_t { Standard, Chess960 };

/// A position as someone describes it, unchecked. `Position::from_setup` validates it.
struct Setup {
    Board board;
    Bitboard castling_rooks = 0;  ///< the rooks that may still castle
    int halfmove_clock = 0;       ///< plies since the last capture or pawn move
    int fullmove_number = 1;
    std::optional<Square> en_passant;
    Color side_to_move = Color::White;
    Variant variant = Variant::Standard;

    bool operator==(const Setup&) const = default;
};

/// The set-up that a standard game starts from.
Setup initial_setup();

/// Why no game could reach a set-up.
struct Impossibility {
    enum class Kind { NoKing, ManyKings, ManyPawns, ManyPieces, PawnOnEdge, WaitingInCheck, ManyCheckers };

    Kind kind;
    Color side = Color::White;
    /// Of kings, pawns or checking pieces.
    int count = 0;
    /// The pawn's.
    Square square = Square::A1;
};

std::optional<Impossibility> find_impossibility(const Setup& setup);

/// Refuses, with the cause, a set-up that no game could reach: a king missing or doubled, a pawn on an
/// edge rank, more material than promotions explain, an impossible check, or a counter out of range.
Result<void> check_possible(const Setup& setup);

/// Those of the claimed castling rooks that stand, with their king, where castling starts.
/// The set-up must pass `check_possible`.
Bitboard possible_castling_rooks(const Setup& setup);

/// Whether the last move could have been a pawn's double step over the claimed en-passant square.
bool is_en_passant_possible(const Setup& setup);

}  // namespace parlor::chess
