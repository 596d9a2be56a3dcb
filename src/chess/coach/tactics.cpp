#include "chess/coach/tactics.hpp"

#include <algorithm>

namespace parlor::chess::coach {
namespace {

/// The opponent's answer to the bad move.
constexpr std::size_t punishing_ply = 1;
/// A tactic must bring in its material within three moves of its side.
constexpr std::size_t tactic_plies = 6;

PlacedPiece placed(const Position& position, Square square) {
    return {position.board().type_at(square), square};
}

/// Whether the capture at `ply` costs the first mover enough, and for good, to be called losing `victim`.
bool loses_piece(const Ledger& line, std::size_t ply, PieceType victim) {
    const int least = std::min(worth(victim), victim == PieceType::Queen ? 3 : 2);
    return -line.gain_by(ply) >= least && -line.lasting_gain() >= least;
}

/// Whether the piece on `target` cannot be left to a piece of type `attacker`.
bool is_at_stake(const Position& position, Square target, PieceType attacker, Bitboard blockers) {
    const Piece piece = *position.piece_at(target);
    const Bitboard defenders =
        position.board().attackers(target, blockers) & position.board().pieces(piece.color) & blockers;
    return piece.type != PieceType::Pawn && (worth(piece.type) > worth(attacker) || defenders == 0);
}

/// The ply after the punishment at which the piece on `square` is taken, having kept to `path`.
std::optional<std::size_t> ply_of_capture(const Ledger& line, Square square, Bitboard path) {
    for (std::size_t ply = punishing_ply + 1; ply < std::min(line.size(), tactic_plies); ++ply) {
        const Move move = line.move(ply);
        if (move.from() == square) {
            square = move.destination();
            if (!contains(path, square)) {
                break;
            }
        } else if (move.to() == square) {
            return move.is_castling() ? std::nullopt : std::optional(ply);
        }
    }
    return std::nullopt;
}

/// Whether the capture at `ply` only takes back a piece that the opponent chose to give, after a quiet move.
bool accepts_sacrifice(const Ledger& line, std::size_t ply) {
    return ply > 0 && !line.takes(0) && !line.after(0).in_check() && line.takes(ply - 1) &&
           line.move(ply - 1).to() == line.move(ply).to() && line.move(ply - 1).to() != line.move(0).to();
}

Explanation punishment(Motif motif, const Ledger& line, std::size_t capture_ply, PlacedPiece attacker,
                       std::vector<PlacedPiece> targets) {
    return {.motif = motif,
            .line = line.moves_through(capture_ply),
            .key_ply = punishing_ply,
            .attacker = attacker,
            .targets = std::move(targets)};
}

/// The pin by the slider on `pinner` against the piece on `rear`, if there is one and it wins the pinned
/// piece.
std::optional<Explanation> winning_pin(const Ledger& line, Square pinner, Square rear) {
    const Position& position = line.after(punishing_ply);
    const Bitboard occupied = position.board().occupied();
    const Bitboard shield = between(pinner, rear) & occupied;
    const Piece slider = *position.piece_at(pinner);
    if (count(shield) != 1 || (shield & position.board().pieces(slider.color)) != 0 ||
        !contains(attacks(slider, pinner, occupied ^ shield), rear)) {
        return std::nullopt;
    }
    const PlacedPiece front = placed(position, first_square(shield));
    if (front.type == PieceType::Pawn || worth(front.type) >= worth(position.board().type_at(rear)) ||
        !is_at_stake(position, rear, slider.type, occupied ^ shield)) {
        return std::nullopt;
    }
    // The key move must make the pin, or attack the piece that it holds.
    const Square landed = line.move(punishing_ply).destination();
    if (!contains(attacks(*position.piece_at(landed), landed, occupied), front.square)) {
        return std::nullopt;
    }
    const auto ply = ply_of_capture(line, front.square, between(pinner, rear) | bit(pinner));
    if (!ply || !loses_piece(line, *ply, front.type)) {
        return std::nullopt;
    }
    return punishment(Motif::Pin, line, *ply, placed(position, pinner), {front, placed(position, rear)});
}

}  // namespace

std::optional<Explanation> find_hanging_piece(const Ledger& line) {
    if (line.size() <= punishing_ply) {
        return std::nullopt;
    }
    const Position& position = line.before(punishing_ply);
    const Move capture = line.move(punishing_ply);
    const auto victim = position.captured_by(capture);
    if (!victim || !loses_piece(line, punishing_ply, *victim)) {
        return std::nullopt;
    }
    return punishment(Motif::HangingPiece, line, punishing_ply, placed(position, capture.from()),
                      {placed(position, capture.capture_square())});
}

std::optional<Explanation> find_fork(const Ledger& line) {
    if (line.size() <= punishing_ply) {
        return std::nullopt;
    }
    const Position& position = line.after(punishing_ply);
    const Square post = line.move(punishing_ply).destination();
    const Piece forker = *position.piece_at(post);
    const Bitboard occupied = position.board().occupied();
    std::vector<PlacedPiece> prongs;
    for (const Square target :
         SquaresOf(attacks(forker, post, occupied) & position.board().pieces(position.side_to_move()))) {
        if (is_at_stake(position, target, forker.type, occupied ^ bit(post))) {
            prongs.push_back(placed(position, target));
        }
    }
    if (prongs.size() < 2) {
        return std::nullopt;
    }
    std::ranges::stable_sort(prongs, std::greater{}, [](PlacedPiece prong) { return worth(prong.type); });
    for (std::size_t lost = 0; lost < prongs.size(); ++lost) {
        const auto ply = ply_of_capture(line, prongs[lost].square, 0);
        if (ply && line.move(*ply).from() == post && line.before(*ply).piece_at(post) == forker &&
            loses_piece(line, *ply, prongs[lost].type)) {
            return punishment(Motif::Fork, line, *ply, placed(position, post),
                              {prongs[0], prongs[std::max<std::size_t>(lost, 1)]});
        }
    }
    return std::nullopt;
}

std::optional<Explanation> find_pin(const Ledger& line) {
    if (line.size() <= punishing_ply) {
        return std::nullopt;
    }
    const Position& position = line.after(punishing_ply);
    const Board& board = position.board();
    const Bitboard own = board.pieces(position.side_to_move());
    for (const Square pinner : SquaresOf((board.diagonal_sliders() | board.straight_sliders()) & ~own)) {
        for (const Square rear : SquaresOf(own)) {
            if (auto pin = winning_pin(line, pinner, rear)) {
                return pin;
            }
        }
    }
    return std::nullopt;
}

std::optional<Explanation> find_material_win(const Ledger& line) {
    const int lasting = line.lasting_gain();
    for (std::size_t ply = 0; ply < std::min(line.size(), tactic_plies); ply += 2) {
        // A pawn that falls later is too slight to be put down to the first move.
        const int least = ply == 0 && lasting <= 2 ? 1 : 2;
        if (line.takes(ply) && !accepts_sacrifice(line, ply) &&
            std::min({line.gain_by(ply), line.gain_through(ply), lasting}) >= least) {
            auto prize = line.sole_prize(ply);
            if (prize && (worth(*prize) > lasting || worth(*prize) + 1 < lasting)) {
                prize.reset();
            }
            return Explanation{
                .motif = Motif::MaterialMissed, .line = line.moves_through(ply), .prize = prize};
        }
    }
    return std::nullopt;
}

}  // namespace parlor::chess::coach
