// King and pawn against king, solved backwards from promotion. White has the pawn. For each square of the
// pawn and of White's king, one bitboard holds all the squares on which Black's king loses.

#include "chess/engine/strong/evaluation/pawn_ending.hpp"

#include <vector>

#include "chess/rules/attacks.hpp"

namespace parlor::chess::strong {
namespace {

struct LosingSquares {
    Bitboard white_to_move = 0;
    Bitboard black_to_move = 0;

    bool operator==(const LosingSquares&) const = default;
};

/// The squares that are a king's step from any of `set`.
Bitboard neighbours(Bitboard set) {
    const Bitboard beside = west(set) | east(set);
    return beside | forward(Color::White, set | beside) | forward(Color::Black, set | beside);
}

class PawnEndings {
public:
    PawnEndings() {
        for (int pawn = index(Square::H7); pawn >= index(Square::A2); --pawn) {
            while (extend(static_cast<Square>(pawn))) {
            }
        }
    }

    const LosingSquares& at(Square pawn, Square king) const { return squares_[place(pawn, king)]; }

private:
    static int place(Square pawn, Square king) { return index(pawn) * square_count + index(king); }

    /// Finds the wins that are one move longer than those known. False if there are none.
    bool extend(Square pawn) {
        bool grew = false;
        for (const Square king : SquaresOf(~bit(pawn))) {
            const Bitboard free = ~(king_attacks(king) | bit(king) | bit(pawn));
            const Bitboard covered = pawn_attacks(Color::White, bit(pawn));
            const Bitboard steps = ~(king_attacks(king) | bit(king) | covered);
            LosingSquares found{(after_push(pawn, king) | after_step(pawn, king)) & free & ~covered};
            // A king with no step is stalemated. Taking the pawn is a step that does not lose.
            found.black_to_move = free & neighbours(steps) & ~neighbours(steps & ~found.white_to_move);
            grew = grew || found != at(pawn, king);
            squares_[place(pawn, king)] = found;
        }
        return grew;
    }

    Bitboard after_step(Square pawn, Square king) const {
        Bitboard losing = 0;
        for (const Square next : SquaresOf(king_attacks(king) & ~bit(pawn))) {
            losing |= at(pawn, next).black_to_move;
        }
        return losing;
    }

    Bitboard after_push(Square pawn, Square king) const {
        const Square ahead = offset(pawn, 8);
        if (ahead == king) {
            return 0;
        }
        if (rank_of(ahead) == 7) {
            // Where a queen would stalemate, a rook or a waiting move wins.
            return distance(king, ahead) == 1 ? ~bit(ahead) : ~(bit(ahead) | king_attacks(ahead));
        }
        const Bitboard by_two = rank_of(pawn) == 1 ? at(offset(ahead, 8), king).black_to_move : 0;
        return at(ahead, king).black_to_move | (by_two & ~bit(ahead));
    }

    std::vector<LosingSquares> squares_ =
        std::vector<LosingSquares>(std::size_t{square_count} * square_count);
};

}  // namespace

bool is_won(const PawnEnding& ending) {
    static const PawnEndings solved;
    const auto for_white = [&](Square square) {
        return square_at(file_of(square), relative_rank(ending.attacker, rank_of(square)));
    };
    const LosingSquares& losing = solved.at(for_white(ending.pawn), for_white(ending.attacking_king));
    return contains(ending.side_to_move == ending.attacker ? losing.white_to_move : losing.black_to_move,
                    for_white(ending.defending_king));
}

}  // namespace parlor::chess::strong
