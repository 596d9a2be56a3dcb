#pragma once

// The terms that depend on the officers: knights, bishops, rooks and queens.

#include "chess/engine/strong/evaluation/pawn_terms.hpp"
#include "chess/rules/position.hpp"

namespace parlor::chess::strong {

/// The squares that one side attacks.
struct Reach {
    std::array<Bitboard, piece_types.size()> by_type{};
    Bitboard all = 0;
    Bitboard twice = 0;

    Bitboard by(PieceType type) const { return by_type[index(type)]; }

    void add(PieceType type, Bitboard squares) {
        by_type[index(type)] |= squares;
        twice |= all & squares;
        all |= squares;
    }
};

/// Call `add_officers` for both sides, which fills in their reach, before `add_contest` for either.
template <Color Us, class Sink>
class PieceTerms {
public:
    PieceTerms(const Position& position, Reach& ours, const Reach& theirs, Sink& sink)
        : position_(position), ours_(ours), theirs_(theirs), sink_(sink) {}

    void add_officers() {
        ours_.add(Pawn, forward(Us, west(pawns_)));
        ours_.add(Pawn, forward(Us, east(pawns_)));
        ours_.add(King, king_attacks(king_));
        add_each<Knight>(Term::KnightMobility);
        add_each<Bishop>(Term::BishopMobility);
        add_each<Rook>(Term::RookMobility);
        add_each<Queen>(Term::QueenMobility);
        const Bitboard minors = board_.pieces(Us, Knight) | board_.pieces(Us, Bishop);
        sink_.add(Term::BishopPair, 0, has_several(board_.pieces(Us, Bishop)) ? 1 : 0);
        sink_.add(Term::BehindPawn, 0, count(forward(Us, minors) & board_.pieces(Pawn)));
        sink_.add(Term::Tempo, 0, position_.side_to_move() == Us ? 1 : 0);
    }

    void add_contest() {
        add_threats();
        add_king_attack();
        for (const Square pawn : SquaresOf(passed_pawns(board_, Us))) {
            add_passer(pawn);
        }
    }

private:
    using enum PieceType;
    static constexpr Color them = opposite(Us);

    static constexpr Bitboard ranks(int first, int last) {
        Bitboard squares = 0;
        for (int rank = first; rank <= last; ++rank) {
            squares |= rank_mask(relative_rank(Us, rank));
        }
        return squares;
    }

    /// Bishops and rooks see through the pieces that they would back up.
    template <PieceType Type>
    Bitboard attacks_from(Square square) const {
        Bitboard blockers = occupied_;
        if constexpr (Type == Bishop) {
            blockers &= ~board_.pieces(Queen);
        } else if constexpr (Type == Rook) {
            blockers &= ~(board_.pieces(Queen) | board_.pieces(Us, Rook));
        }
        return attacks({Us, Type}, square, blockers);
    }

    template <PieceType Type>
    void add_each(Term mobility) {
        constexpr int officer = index(Type) - 1;
        const Bitboard useful = ~(enemy_pawn_attacks_ | blocked_pawns_ | bit(king_));
        add_placement<Us>(board_, Type, sink_);
        for (const Square square : SquaresOf(board_.pieces(Us, Type))) {
            const Bitboard reach = attacks_from<Type>(square);
            ours_.add(Type, reach);
            sink_.add(mobility, count(reach & useful), 1);
            sink_.add(Term::KingDistance, officer, distance(square, king_));
            sink_.add(Term::KingDistance, 4 + officer, distance(square, enemy_king_));
            sink_.add(Term::PawnsWith, officer, count(pawns_) - 4);
            sink_.add(Term::DangerAttacker, officer, (reach & enemy_king_zone_) != 0 ? 1 : 0);
            sink_.add(Term::DangerHits, officer, count(reach & king_attacks(enemy_king_)));
            add_post<Type>(square);
        }
    }

    template <PieceType Type>
    void add_post(Square square) {
        if constexpr (Type == Knight || Type == Bishop) {
            constexpr Bitboard forward_ranks = ranks(3, 5);
            const Bitboard outposts = forward_ranks & ours_.by(Pawn) & ~beside(ahead_of(them, enemy_pawns_));
            sink_.add(Term::Outpost, index(Type) - 1, contains(outposts, square) ? 1 : 0);
        }
        if constexpr (Type == Bishop) {
            const Bitboard colour = contains(dark_squares, square) ? dark_squares : ~dark_squares;
            sink_.add(Term::BishopPawns, 0, count(pawns_ & colour));
            sink_.add(Term::BishopPawns, 1, count(blocked_pawns_ & colour));
        }
        if constexpr (Type == Rook) {
            const Bitboard file = file_mask(file_of(square));
            sink_.add(Term::RookFile, (file & enemy_pawns_) == 0 ? 1 : 0, (file & pawns_) == 0 ? 1 : 0);
        }
    }

    void add_victims(Term term, Bitboard victims, Bitboard defended) {
        for (const Square victim : SquaresOf(victims)) {
            sink_.add(term, (contains(defended, victim) ? 6 : 0) + index(board_.type_at(victim)), 1);
        }
    }

    void add_threats() {
        const Bitboard enemies = board_.pieces(them) & ~bit(enemy_king_);
        const Bitboard officers = enemies & ~enemy_pawns_;
        const Bitboard defended = theirs_.by(Pawn) | (theirs_.twice & ~ours_.twice);
        add_victims(Term::PawnThreat, officers & ours_.by(Pawn), 0);
        add_victims(Term::MinorThreat, enemies & (ours_.by(Knight) | ours_.by(Bishop)), defended);
        add_victims(Term::RookThreat, enemies & ours_.by(Rook), defended);
        sink_.add(Term::KingThreat, 0, count(enemies & ~defended & ours_.by(King)));
        sink_.add(Term::Hanging, 0, count(enemies & ours_.all & ~theirs_.all));
        sink_.add(Term::Restricted, 0, count(theirs_.all & ~defended & ours_.all));

        constexpr Bitboard third_rank = ranks(2, 2);
        Bitboard pushes = forward(Us, pawns_) & ~occupied_;
        pushes |= forward(Us, pushes & third_rank) & ~occupied_;
        pushes &= ~theirs_.by(Pawn) & (ours_.all | ~theirs_.all);
        sink_.add(Term::PushThreat, 0, count(pawn_attacks(Us, pushes) & officers));

        constexpr Bitboard home = ranks(1, 3) & (file_mask(2) | file_mask(3) | file_mask(4) | file_mask(5));
        sink_.add(Term::Space, 0, count(home & ahead_of(them, pawns_) & ~theirs_.all));

        const Bitboard posts = ~defended & ~pawns_;
        for (const Square queen : SquaresOf(board_.pieces(them, Queen))) {
            const Bitboard lines = (bishop_attacks(queen, occupied_) & ours_.by(Bishop)) |
                                   (rook_attacks(queen, occupied_) & ours_.by(Rook));
            sink_.add(Term::QueenHarassed, 0, count(knight_attacks(queen) & ours_.by(Knight) & posts));
            sink_.add(Term::QueenHarassed, 1, count(lines & ours_.twice & posts));
        }
    }

    void add_king_attack() {
        const Bitboard weak =
            ours_.all & ~theirs_.twice & (~theirs_.all | theirs_.by(King) | theirs_.by(Queen));
        const Bitboard safe = ~board_.pieces(Us) & (~theirs_.all | (weak & ours_.twice));
        const Bitboard diagonals = bishop_attacks(enemy_king_, occupied_);
        const Bitboard straights = rook_attacks(enemy_king_, occupied_);
        const std::array checks{knight_attacks(enemy_king_) & ours_.by(Knight), diagonals & ours_.by(Bishop),
                                straights & ours_.by(Rook), (diagonals | straights) & ours_.by(Queen)};
        for (int officer = 0; officer < 4; ++officer) {
            sink_.add(Term::DangerSafeCheck, officer, std::min(count(checks[officer] & safe), 2));
        }
        sink_.add(Term::DangerUnsafeCheck, 0, count((checks[0] | checks[1] | checks[2]) & ~safe));
        sink_.add(Term::DangerWeakSquare, 0, count(weak & enemy_king_zone_));
        sink_.add(Term::DangerBase, board_.pieces(Us, Queen) != 0 ? 1 : 0, 1);

        const Bitboard cover = board_.pieces(them) | pawns_;
        const Bitboard open_lines = bishop_attacks(enemy_king_, cover) | rook_attacks(enemy_king_, cover);
        sink_.add(Term::DangerOpenLines, 0, count(open_lines & ~cover & ~rank_mask(rank_of(enemy_king_))));

        constexpr Bitboard their_camp = ranks(3, 7);
        const Bitboard centre_file = file_mask(std::clamp(file_of(enemy_king_), 1, 6));
        const Bitboard flank = (centre_file | beside(centre_file)) & their_camp;
        sink_.add(Term::DangerFlank, 0, count(flank & ours_.all) + count(flank & ours_.twice));
        sink_.add(Term::DangerFlank, 1, count(flank & theirs_.all));
    }

    void add_passer(Square pawn) {
        const int rank = relative_rank(Us, rank_of(pawn));
        const Bitboard step = forward(Us, bit(pawn));
        const Bitboard path = ahead_of(Us, bit(pawn));
        if ((step & occupied_) != 0) {
            sink_.add(Term::PasserBlocked, rank, 1);
        } else if ((step & theirs_.all) == 0) {
            const bool free = (path & (theirs_.all | board_.pieces(them))) == 0;
            sink_.add(free ? Term::PasserFreePath : Term::PasserSafeStep, rank, 1);
        }
        const Bitboard behind = ahead_of(them, bit(pawn));
        sink_.add(Term::RookBehindPasser, 0, (behind & board_.pieces(Us, Rook)) != 0 ? 1 : 0);

        if (board_.pieces(them) == (enemy_pawns_ | bit(enemy_king_)) && (path & occupied_) == 0) {
            const Square goal = square_at(file_of(pawn), relative_rank(Us, 7));
            const int chase = distance(enemy_king_, goal) - (position_.side_to_move() == them ? 1 : 0);
            sink_.add(Term::PasserUnstoppable, 0, chase > std::min(7 - rank, 5) ? 1 : 0);
        }
    }

    static Bitboard zone_around(Square king) {
        const Square centre = square_at(std::clamp(file_of(king), 1, 6), std::clamp(rank_of(king), 1, 6));
        return king_attacks(centre) | bit(centre);
    }

    const Position& position_;
    Reach& ours_;
    const Reach& theirs_;
    Sink& sink_;
    const Board& board_ = position_.board();
    const Bitboard occupied_ = board_.occupied();
    const Bitboard pawns_ = board_.pieces(Us, Pawn);
    const Bitboard blocked_pawns_ = pawns_ & forward(them, occupied_);
    const Bitboard enemy_pawns_ = board_.pieces(them, Pawn);
    const Bitboard enemy_pawn_attacks_ = pawn_attacks(them, enemy_pawns_);
    const Square king_ = board_.king(Us);
    const Square enemy_king_ = board_.king(them);
    const Bitboard enemy_king_zone_ = zone_around(enemy_king_);
};

template <class Sink>
void add_piece_terms(const Position& position, Sink& for_white, Sink& for_black) {
    Reach white_reach;
    Reach black_reach;
    PieceTerms<Color::White, Sink> white(position, white_reach, black_reach, for_white);
    PieceTerms<Color::Black, Sink> black(position, black_reach, white_reach, for_black);
    white.add_officers();
    black.add_officers();
    white.add_contest();
    black.add_contest();
}

}  // namespace parlor::chess::strong
