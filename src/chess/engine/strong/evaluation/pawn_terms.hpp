#pragma once

// The terms that depend on pawns and kings alone, and so can be cached.
// A `Sink` has `add(Term, place, times)`, for the side that is being looked at.

#include "chess/engine/strong/evaluation/terms.hpp"
#include "chess/rules/board.hpp"

namespace parlor::chess::strong {

/// Every square in front of those in `set`, as `color`'s pawns go.
constexpr Bitboard ahead_of(Color color, Bitboard set) {
    set = forward(color, set);
    for (const int shift : {8, 16, 32}) {
        set |= color == Color::White ? set << shift : set >> shift;
    }
    return set;
}

constexpr Bitboard beside(Bitboard set) {
    return west(set) | east(set);
}

constexpr int edge_distance(int file) {
    return std::min(file, 7 - file);
}

inline Bitboard passed_pawns(const Board& board, Color us) {
    const Bitboard ours = board.pieces(us, PieceType::Pawn);
    const Bitboard barred = ahead_of(opposite(us), board.pieces(opposite(us), PieceType::Pawn));
    return ours & ~(barred | beside(barred) | ahead_of(opposite(us), ours));
}

template <Color Us, class Sink>
class PawnTerms {
public:
    PawnTerms(const Board& board, Sink& sink) : board_(board), sink_(sink) {}

    void add_all() {
        const Bitboard passers = passed_pawns(board_, Us);
        for (const Square pawn : SquaresOf(ours_)) {
            add_structure(pawn, contains(passers, pawn));
        }
        for (const Square pawn : SquaresOf(passers)) {
            add_passer(pawn);
        }
        add_king_cover();
    }

private:
    static constexpr Color them = opposite(Us);

    static constexpr int rank(Square square) { return relative_rank(Us, rank_of(square)); }

    void add_structure(Square pawn, bool passed) {
        const int edge = edge_distance(file_of(pawn));
        const Bitboard path = ahead_of(Us, bit(pawn));
        const Bitboard step = forward(Us, bit(pawn));
        const Bitboard neighbours = ours_ & beside(file_mask(file_of(pawn)));
        const Bitboard helpers = neighbours & ~beside(path);
        const int open = (path & theirs_) == 0 ? 1 : 0;

        if (neighbours == 0) {
            sink_.add(Term::Isolated, 4 * open + edge, 1);
        } else if (helpers == 0 && (step & (theirs_ | pawn_attacks(them, theirs_))) != 0) {
            sink_.add(Term::Backward, open, 1);
        }
        sink_.add(Term::Doubled, edge, (path & ours_) != 0 ? 1 : 0);
        sink_.add(Term::Phalanx, rank(pawn), (east(bit(pawn)) & ours_) != 0 ? 1 : 0);
        sink_.add(Term::Supported, rank(pawn), count(pawn_attacks(them, bit(pawn)) & ours_));
        if (open != 0 && !passed && count(helpers) >= count(beside(path) & theirs_)) {
            sink_.add(Term::Candidate, rank(pawn), 1);
        }
    }

    void add_passer(Square pawn) {
        const Square step = offset(pawn, pawn_step(Us));
        const int advance = std::max(rank(pawn) - 2, 0);
        sink_.add(Term::Passer, rank(pawn), 1);
        sink_.add(Term::PasserOwnKing, distance(king_, step), advance);
        sink_.add(Term::PasserEnemyKing, distance(board_.king(them), step), advance);
        sink_.add(Term::PasserSupported, 0, contains(pawn_attacks(Us, ours_), pawn) ? advance : 0);
    }

    /// The rank of the hindmost of `pawns`; 0 if there is none.
    static int hindmost_rank(Bitboard pawns) {
        return pawns == 0 ? 0 : rank(Us == Color::White ? first_square(pawns) : last_square(pawns));
    }

    void add_king_cover() {
        const Bitboard not_behind = ~ahead_of(them, rank_mask(rank_of(king_)));
        const int centre = std::clamp(file_of(king_), 1, 6);
        for (int file = centre - 1; file <= centre + 1; ++file) {
            const int own = hindmost_rank(ours_ & not_behind & file_mask(file));
            const int enemy = hindmost_rank(theirs_ & not_behind & file_mask(file));
            const int edge = edge_distance(file);
            sink_.add(Term::Shelter, (file == file_of(king_) ? 32 : 0) + 8 * edge + own, 1);
            sink_.add(Term::Storm, 8 * (own != 0 && enemy == own + 1 ? 4 : edge) + enemy, 1);
        }
        int nearest = (ours_ | theirs_) == 0 ? 0 : 7;
        for (const Square pawn : SquaresOf(ours_ | theirs_)) {
            nearest = std::min(nearest, distance(king_, pawn));
        }
        sink_.add(Term::KingNearPawns, nearest, 1);
    }

    const Board& board_;
    Sink& sink_;
    const Bitboard ours_ = board_.pieces(Us, PieceType::Pawn);
    const Bitboard theirs_ = board_.pieces(them, PieceType::Pawn);
    const Square king_ = board_.king(Us);
};

/// Exclusive-or with a square's index turns the board so that `color` plays upwards, with its king on the
/// right.
inline int turn_for(const Board& board, Color color) {
    return (color == Color::White ? 0 : 56) ^ (file_of(board.king(color)) < 4 ? 7 : 0);
}

/// `Placement` for every piece of `type`.
template <Color Us, class Sink>
void add_placement(const Board& board, PieceType type, Sink& sink) {
    const int turn = turn_for(board, Us);
    for (const Square square : SquaresOf(board.pieces(Us, type))) {
        sink.add(Term::Material, index(type), 1);
        sink.add(Term::Placement, square_count * index(type) + (index(square) ^ turn), 1);
    }
}

template <Color Us, class Sink>
void add_own_pawn_terms(const Board& board, Sink& sink) {
    add_placement<Us>(board, PieceType::Pawn, sink);
    add_placement<Us>(board, PieceType::King, sink);
    PawnTerms<Us, Sink>(board, sink).add_all();
}

template <class Sink>
void add_pawn_terms(const Board& board, Sink& for_white, Sink& for_black) {
    add_own_pawn_terms<Color::White>(board, for_white);
    add_own_pawn_terms<Color::Black>(board, for_black);
}

}  // namespace parlor::chess::strong
