#include "chess/tactics/mates.hpp"

#include "chess/tactics/safety.hpp"

namespace parlor::chess::tactics {
namespace {

class MatingNet {
public:
    explicit MatingNet(const Position& mated)
        : board_(mated.board()),
          loser_(mated.side_to_move()),
          king_(board_.king(loser_)),
          checker_(first_square(board_.checkers(loser_))) {}

    bool is_smothered() const {
        return (board_.checkers(loser_) & winners(PieceType::Knight)) != 0 && blocked(king_attacks(king_));
    }

    bool is_on_back_rank() const {
        const Bitboard home = rank_mask(relative_rank(loser_, 0));
        const Bitboard exits = king_attacks(king_) & ~home;
        return contains(home, king_) && (board_.checkers(loser_) & home) != 0 && blocked(exits) &&
               coverers(exits) == 0;
    }

    /// Down an edge file, with a knight on the two exits beside the king's own piece.
    bool is_anastasias() const {
        const int inward = file_of(king_) == 0 ? 1 : -1;
        return on_edge(file_of(king_)) && !on_edge(rank_of(king_)) && file_of(checker_) == file_of(king_) &&
               contains(board_.straight_sliders(), checker_) && blocked(bit(offset(king_, inward))) &&
               contains(winners(PieceType::Knight), offset(king_, 3 * inward));
    }

    /// A rook, guarded by a knight beside the king, which is guarded by a pawn.
    bool is_hook() const {
        const Bitboard knights = rook_guards() & king_attacks(king_);
        return (pawn_attacks(opposite(loser_), winners(PieceType::Pawn)) & knights) != 0;
    }

    /// In the corner, by a rook whose guard is the knight on the king's diagonal.
    bool is_arabian() const {
        return on_edge(file_of(king_)) && on_edge(rank_of(king_)) &&
               (rook_guards() & bishop_rays(king_)) != 0;
    }

    /// Boden's mate has the bishops on opposite sides of the king.
    std::optional<Theme> by_bishops() const {
        const Bitboard bishops = winners(PieceType::Bishop);
        if (!has_several(bishops) || (coverers(king_attacks(king_) | bit(king_)) & ~bishops) != 0) {
            return std::nullopt;
        }
        const auto is_west = [&](Square bishop) { return file_of(bishop) < file_of(king_); };
        return is_west(first_square(bishops)) == is_west(last_square(bishops)) ? Theme::DoubleBishopMate
                                                                               : Theme::BodenMate;
    }

    /// A queen on the king's corner, with its own pieces on the two exits that she leaves.
    bool is_dovetail() const {
        if (on_edge(file_of(king_)) || on_edge(rank_of(king_)) ||
            board_.type_at(checker_) != PieceType::Queen ||
            !contains(king_attacks(king_) & bishop_rays(king_), checker_)) {
            return false;
        }
        const Bitboard exits = king_attacks(king_) ^ bit(checker_);
        return coverers(exits) == bit(checker_) && (exits & reach(board_, checker_) & board_.occupied()) == 0;
    }

private:
    static bool on_edge(int line) { return line == 0 || line == 7; }

    Bitboard winners(PieceType type) const { return board_.pieces(opposite(loser_), type); }
    bool blocked(Bitboard squares) const { return (squares & ~board_.pieces(loser_)) == 0; }

    /// The winner's pieces that attack any of `squares`.
    Bitboard coverers(Bitboard squares) const {
        Bitboard pieces = 0;
        for (const Square square : SquaresOf(squares)) {
            pieces |= attackers(board_, opposite(loser_), square);
        }
        return pieces;
    }

    /// The knights that guard a rook which mates from beside the king.
    Bitboard rook_guards() const {
        const bool by_rook = board_.type_at(checker_) == PieceType::Rook && distance(checker_, king_) == 1;
        return by_rook ? knight_attacks(checker_) & winners(PieceType::Knight) : 0;
    }

    const Board& board_;
    Color loser_;
    Square king_;
    Square checker_;
};

}  // namespace

std::optional<Theme> named_mate(const Position& mated) {
    using Test = bool (MatingNet::*)() const;
    constexpr std::array<std::pair<Test, Theme>, 6> patterns{
        {{&MatingNet::is_smothered, Theme::SmotheredMate},
         {&MatingNet::is_on_back_rank, Theme::BackRankMate},
         {&MatingNet::is_anastasias, Theme::AnastasiaMate},
         {&MatingNet::is_hook, Theme::HookMate},
         {&MatingNet::is_arabian, Theme::ArabianMate},
         {&MatingNet::is_dovetail, Theme::DovetailMate}}};
    const MatingNet net(mated);
    for (const auto& [fits, theme] : patterns) {
        if ((net.*fits)()) {
            return theme;
        }
    }
    return net.by_bishops();
}

}  // namespace parlor::chess::tactics
