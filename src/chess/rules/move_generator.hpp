#pragma once

// The legal move generator behind `Position` and `perft`. Checks and pins become masks on each piece's
// destinations, so no move is ever tried and taken back.

#include "chess/rules/move_sinks.hpp"
#include "chess/rules/setup.hpp"

namespace parlor::chess {

enum class MoveScope { All, Tactical };

/// The pawns of `us` that can legally capture on `passed`. Two pawns leave their squares at once, which
/// the pin masks do not cover, so the king's safety is tested directly.
inline Bitboard en_passant_capturers(const Board& board, Color us, Square passed) {
    const Color them = opposite(us);
    const Bitboard victim = forward(them, bit(passed));
    Bitboard capturers = 0;
    for (const Square from : SquaresOf(pawn_attacks(them, bit(passed)) & board.pieces(us, PieceType::Pawn))) {
        const Bitboard occupied = board.occupied() ^ bit(from) ^ victim ^ bit(passed);
        if ((board.attackers(board.king(us), occupied) & board.pieces(them) & ~victim) == 0) {
            capturers |= bit(from);
        }
    }
    return capturers;
}

/// The squares that the king crosses when castling, both ends included.
inline Bitboard castling_king_path(Move castling) {
    return between(castling.from(), castling.destination()) | bit(castling.from()) |
           bit(castling.destination());
}

/// Whether nothing but the king and rook themselves stands on the squares that they need.
inline bool is_castling_path_clear(const Board& board, Move castling) {
    const Bitboard rook_path =
        between(castling.to(), castling.rook_destination()) | bit(castling.rook_destination());
    const Bitboard others = board.occupied() ^ bit(castling.from()) ^ bit(castling.to());
    return ((castling_king_path(castling) | rook_path) & others) == 0;
}

template <Color Us, MoveScope Scope, class Sink>
class MoveGenerator {
public:
    MoveGenerator(const Setup& setup, Sink sink) : setup_(setup), sink_(sink) {}

    void run() {
        find_checks_and_pins();
        add_king_moves();
        if (evasions_ != 0) {
            add_pawn_moves();
            add_piece_moves();
        }
    }

private:
    static constexpr Color them = opposite(Us);
    static constexpr int step = pawn_step(Us);
    static constexpr Bitboard last_rank = rank_mask(relative_rank(Us, 7));

    Bitboard targets() const { return Scope == MoveScope::All ? ~ours_ : theirs_; }

    void find_checks_and_pins() {
        const Bitboard leapers = (knight_attacks(king_) & board_.pieces(PieceType::Knight)) |
                                 (pawn_attacks(Us, bit(king_)) & board_.pieces(PieceType::Pawn));
        if ((leapers & theirs_) != 0) {
            evasions_ = leapers & theirs_;
        }
        diagonal_pins_ = trace_sliders(bishop_rays(king_) & board_.diagonal_sliders() & theirs_);
        straight_pins_ = trace_sliders(rook_rays(king_) & board_.straight_sliders() & theirs_);
    }

    /// Notes the checks from `sliders`, which are in line with the king, and returns the lines that have
    /// one blocker. (If the blocker is theirs, no pinned piece of ours can move along that line anyway.)
    Bitboard trace_sliders(Bitboard sliders) {
        Bitboard pins = 0;
        for (const Square slider : SquaresOf(sliders)) {
            const Bitboard path = between(king_, slider);
            const Bitboard blockers = path & occupied_;
            if (blockers == 0) {
                evasions_ &= path | bit(slider);
            } else if (!has_several(blockers)) {
                pins |= path | bit(slider);
            }
        }
        return pins;
    }

    /// Squares the opponent attacks. Sliders see through our king, so it cannot retreat along a check.
    Bitboard danger() const {
        const Bitboard blockers = occupied_ ^ bit(king_);
        Bitboard attacked =
            pawn_attacks(them, board_.pieces(them, PieceType::Pawn)) | king_attacks(board_.king(them));
        for (const Square from : SquaresOf(board_.pieces(them, PieceType::Knight))) {
            attacked |= knight_attacks(from);
        }
        for (const Square from : SquaresOf(board_.diagonal_sliders() & theirs_)) {
            attacked |= bishop_attacks(from, blockers);
        }
        for (const Square from : SquaresOf(board_.straight_sliders() & theirs_)) {
            attacked |= rook_attacks(from, blockers);
        }
        return attacked;
    }

    void add_king_moves() {
        const Bitboard steps = king_attacks(king_) & targets();
        const Bitboard rooks = Scope == MoveScope::All ? setup_.castling_rooks & ours_ : 0;
        // A king with no step can castle only in Chess960, with the rook beside it.
        if ((steps | (rooks & king_attacks(king_))) == 0) {
            return;
        }
        const Bitboard attacked = danger();
        sink_.add_piece_moves(king_, steps & ~attacked);
        // In Chess960 the rook may be all that shields the king along the rank.
        for (const Square rook : SquaresOf(rooks & ~straight_pins_)) {
            const Move castling = Move::castling(king_, rook);
            if (is_castling_path_clear(board_, castling) && (castling_king_path(castling) & attacked) == 0) {
                sink_.add(castling);
            }
        }
    }

    void add_pawn_moves() {
        const Bitboard pawns = board_.pieces(Us, PieceType::Pawn);

        const Bitboard pushers = pawns & ~diagonal_pins_;
        const Bitboard pushes = ~occupied_ & (forward(Us, pushers & ~straight_pins_) |
                                              (forward(Us, pushers & straight_pins_) & straight_pins_));
        if constexpr (Scope == MoveScope::All) {
            const Bitboard on_third_rank = pushes & rank_mask(relative_rank(Us, 2));
            sink_.add_pawn_moves(2 * step, forward(Us, on_third_rank) & ~occupied_ & evasions_);
        }
        add_pawn_targets(step, Scope == MoveScope::All ? pushes : pushes & last_rank);

        const Bitboard free = forward(Us, pawns & ~straight_pins_ & ~diagonal_pins_);
        const Bitboard pinned = forward(Us, pawns & diagonal_pins_);
        add_pawn_targets(step - 1, (west(free) | (west(pinned) & diagonal_pins_)) & theirs_);
        add_pawn_targets(step + 1, (east(free) | (east(pinned) & diagonal_pins_)) & theirs_);

        if (setup_.en_passant) {
            for (const Square from : SquaresOf(en_passant_capturers(board_, Us, *setup_.en_passant))) {
                sink_.add(Move::en_passant(from, *setup_.en_passant));
            }
        }
    }

    void add_pawn_targets(int pawn_offset, Bitboard squares) {
        sink_.add_pawn_moves(pawn_offset, squares & evasions_ & ~last_rank);
        if ((squares & last_rank) != 0) {
            sink_.add_promotions(pawn_offset, squares & evasions_ & last_rank);
        }
    }

    void add_piece_moves() {
        const Bitboard allowed = targets() & evasions_;
        const Bitboard pins = diagonal_pins_ | straight_pins_;
        for (const Square from : SquaresOf(board_.pieces(Us, PieceType::Knight) & ~pins)) {
            sink_.add_piece_moves(from, knight_attacks(from) & allowed);
        }
        for (const Square from : SquaresOf(board_.diagonal_sliders() & ours_ & ~straight_pins_)) {
            const Bitboard line = contains(diagonal_pins_, from) ? diagonal_pins_ : all_squares;
            sink_.add_piece_moves(from, bishop_attacks(from, occupied_) & allowed & line);
        }
        for (const Square from : SquaresOf(board_.straight_sliders() & ours_ & ~diagonal_pins_)) {
            const Bitboard line = contains(straight_pins_, from) ? straight_pins_ : all_squares;
            sink_.add_piece_moves(from, rook_attacks(from, occupied_) & allowed & line);
        }
    }

    const Setup& setup_;
    Sink sink_;
    const Board& board_ = setup_.board;
    const Bitboard ours_ = board_.pieces(Us);
    const Bitboard theirs_ = board_.pieces(them);
    const Bitboard occupied_ = ours_ | theirs_;
    const Square king_ = board_.king(Us);
    Bitboard evasions_ = all_squares;  ///< where a piece must land to answer check; none in double check
    Bitboard diagonal_pins_ = 0;       ///< each line from beside the king up to and including a pinner
    Bitboard straight_pins_ = 0;
};

/// Gives `sink` every legal move in `Scope`. `setup` must be a `Position`'s.
template <MoveScope Scope, class Sink>
void generate_moves(const Setup& setup, Sink sink) {
    if (setup.side_to_move == Color::White) {
        MoveGenerator<Color::White, Scope, Sink>(setup, sink).run();
    } else {
        MoveGenerator<Color::Black, Scope, Sink>(setup, sink).run();
    }
}

}  // namespace parlor::chess
