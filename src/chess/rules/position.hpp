#pragma once

#include <optional>

#include "base/result.hpp"
#include "chess/rules/move_list.hpp"
#include "chess/rules/setup.hpp"
#include "chess/rules/zobrist.hpp"

namespace parlor::chess {

/// A valid position. It never changes: `play` returns the next one.
class Position {
public:
    /// The start of a standard game.
    static Position initial();

    /// Refuses what `check_possible` refuses. Castling rights and an en-passant square that cannot be
    /// true are dropped.
    static Result<Position> from_setup(const Setup& setup);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return setup_.board; }
    std::optional<Piece> piece_at(Square square) const { return board().piece_at(square); }
    Color side_to_move() const { return setup_.side_to_move; }
    Variant variant() const { return setup_.variant; }
    Bitboard castling_rooks() const { return setup_.castling_rooks; }
    /// Set only when a pawn can legally capture there.
    std::optional<Square> en_passant() const { return setup_.en_passant; }
    int halfmove_clock() const { return setup_.halfmove_clock; }
    int fullmove_number() const { return setup_.fullmove_number; }
    Key key() const { return key_; }

    bool in_check() const { return board().checkers(side_to_move()) != 0; }

    MoveList legal_moves() const;
    /// The legal captures and promotions.
    MoveList tactical_moves() const;
    bool has_legal_move() const;

    /// What a legal move takes, if anything.
    std::optional<PieceType> captured_by(Move move) const {
        if (!contains(board().pieces(opposite(side_to_move())), move.capture_square())) {
            return std::nullopt;
        }
        return board().type_at(move.capture_square());
    }

    /// The position after `move`, which must be one of `legal_moves`.
    [[nodiscard]] Position play(Move move) const;

    /// The same board with the other side to move, for searches; the mover must not be in check.
    /// The halfmove clock restarts, so no repetition is found across a pass.
    [[nodiscard]] Position pass() const;

    /// Whether a written game may have `null_move` here.
    bool may_pass() const { return !in_check() && has_legal_move(); }
    /// As `play`, for a written game. `null_move` counts as a move that takes nothing.
    [[nodiscard]] Position play_or_pass(Move move) const;

    bool operator==(const Position&) const = default;

private:
    explicit Position(const Setup& possible);

    void put(Square square, Piece piece);
    void remove(Square square, Piece piece);
    void move_pieces(Move move, Piece mover);
    void revoke_castling(Bitboard rooks);
    void hand_over();
    void offer_en_passant(Square passed);

    Setup setup_;
    Key key_ = 0;
};

}  // namespace parlor::chess
