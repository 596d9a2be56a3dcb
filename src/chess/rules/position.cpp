#include "chess/rules/position.hpp"

#include "chess/rules/move_generator.hpp"

namespace parlor::chess {

Position Position::initial() {
    return Position(initial_setup());
}

Result<Position> Position::from_setup(const Setup& setup) {
    return check_possible(setup).map([&] { return Position(setup); });
}

Position::Position(const Setup& possible) : setup_(possible) {
    setup_.castling_rooks = possible_castling_rooks(possible);
    key_ =
        zobrist::castling(castling_rooks()) ^ (side_to_move() == Color::Black ? zobrist::black_to_move : 0);
    for (const Square square : SquaresOf(board().occupied())) {
        key_ ^= zobrist::piece(*piece_at(square), square);
    }
    setup_.en_passant.reset();
    if (is_en_passant_possible(possible)) {
        offer_en_passant(*possible.en_passant);
    }
}

MoveList Position::legal_moves() const {
    MoveList moves;
    generate_moves<MoveScope::All>(setup_, MoveCollector{moves});
    return moves;
}

MoveList Position::tactical_moves() const {
    MoveList moves;
    generate_moves<MoveScope::Tactical>(setup_, MoveCollector{moves});
    return moves;
}

bool Position::has_legal_move() const {
    bool found = false;
    generate_moves<MoveScope::All>(setup_, MoveDetector{found});
    return found;
}

Position Position::play(Move move) const {
    const Piece mover{side_to_move(), board().type_at(move.from())};
    const std::optional<PieceType> captured = captured_by(move);

    Position next = *this;
    if (captured) {
        next.remove(move.capture_square(), {opposite(mover.color), *captured});
    }
    next.move_pieces(move, mover);
    next.revoke_castling(bit(move.from()) | bit(move.to()) |
                         (mover.type == PieceType::King ? board().pieces(mover.color) : 0));
    next.setup_.halfmove_clock = captured || mover.type == PieceType::Pawn ? 0 : halfmove_clock() + 1;
    next.hand_over();
    if (mover.type == PieceType::Pawn && move.to() == offset(move.from(), 2 * pawn_step(mover.color))) {
        next.offer_en_passant(offset(move.from(), pawn_step(mover.color)));
    }
    return next;
}

Position Position::pass() const {
    Position next = *this;
    next.setup_.halfmove_clock = 0;
    next.hand_over();
    return next;
}

Position Position::play_or_pass(Move move) const {
    if (move != null_move) {
        return play(move);
    }
    Position next = pass();
    next.setup_.halfmove_clock = halfmove_clock() + 1;
    return next;
}

void Position::put(Square square, Piece piece) {
    setup_.board.put(square, piece);
    key_ ^= zobrist::piece(piece, square);
}

void Position::remove(Square square, Piece piece) {
    setup_.board.remove(square, piece);
    key_ ^= zobrist::piece(piece, square);
}

void Position::move_pieces(Move move, Piece mover) {
    remove(move.from(), mover);
    if (move.is_castling()) {
        const Piece rook{mover.color, PieceType::Rook};
        remove(move.to(), rook);
        put(move.rook_destination(), rook);
    }
    put(move.destination(), {mover.color, move.promotion().value_or(mover.type)});
}

void Position::revoke_castling(Bitboard rooks) {
    key_ ^= zobrist::castling(setup_.castling_rooks & rooks);
    setup_.castling_rooks &= ~rooks;
}

void Position::hand_over() {
    if (setup_.en_passant) {
        key_ ^= zobrist::en_passant(*setup_.en_passant);
        setup_.en_passant.reset();
    }
    setup_.fullmove_number += side_to_move() == Color::Black ? 1 : 0;
    setup_.side_to_move = opposite(side_to_move());
    key_ ^= zobrist::black_to_move;
}

void Position::offer_en_passant(Square passed) {
    if (en_passant_capturers(board(), side_to_move(), passed) != 0) {
        setup_.en_passant = passed;
        key_ ^= zobrist::en_passant(passed);
    }
}

}  // namespace parlor::chess
