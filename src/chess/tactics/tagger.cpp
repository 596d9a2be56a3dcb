#include "chess/tactics/tagger.hpp"

#include <algorithm>

#include "chess/tactics/devices.hpp"
#include "chess/tactics/material.hpp"
#include "chess/tactics/mates.hpp"
#include "chess/tactics/safety.hpp"

namespace parlor::chess::tactics {
namespace {

bool takes_hanging_piece(const Combination& line) {
    const PieceType victim = line.taken(0).value_or(PieceType::Pawn);
    const Square square = line.move(0).to();
    if (victim == PieceType::Pawn || is_defended(line.before(0).board(), square)) {
        return false;
    }
    if (const auto& lost = line.just_taken();
        lost && lost->square == square && worth(lost->type) >= worth(victim)) {
        return false;
    }
    return line.size() < 3 ||
           balance(line.after(2), line.attacker()) >= balance(line.after(0), line.attacker());
}

/// The last move's fork does not count, since nothing comes of it.
bool forks(const Combination& line, int ply) {
    return ply + 2 < line.size() && line.mover(ply) != PieceType::King &&
           !is_exposed(line.after(ply).board(), line.landed(ply).square) && prongs(line, ply).size() > 1;
}

/// Whether the pin by `slider` keeps the piece on `pinned` from a capture, or from an escape, that it needs.
bool pin_matters(const Board& board, Square pinned, Square slider) {
    const Piece piece = *board.piece_at(pinned);
    const Bitboard off_line = ~(between(slider, board.king(piece.color)) | bit(slider));
    for (const Square target :
         SquaresOf(reach(board, pinned) & board.pieces(opposite(piece.color)) & off_line)) {
        if (worth(board.type_at(target)) > worth(piece.type) || !is_defended(board, target)) {
            return true;
        }
    }
    const Bitboard steps = piece.type == PieceType::Pawn
                               ? forward(piece.color, bit(pinned)) & ~board.occupied()
                               : reach(board, pinned) & ~board.pieces(piece.color);
    return worth(piece.type) > worth(board.type_at(slider)) ||
           (!is_defended(board, pinned) && !contains(reach(board, pinned), slider) &&
            (steps & off_line) != 0);
}

bool pins(const Combination& line, int ply) {
    const Board& board = line.after(ply).board();
    const Square king = board.king(line.defender());
    for (const Square piece : SquaresOf(board.pieces(line.defender()) ^ bit(king))) {
        if (const auto slider = pinner(board, piece, king); slider && pin_matters(board, piece, *slider)) {
            return true;
        }
    }
    return false;
}

bool is_behind_by_choice(const Combination& line, int ply) {
    return ply > 0 && !line.move(ply - 1).promotion() &&
           balance(line.after(ply), line.attacker()) <= balance(line.before(0), line.attacker()) - 2;
}

bool at_any_ply(const Combination& line, bool (*holds)(const Combination&, int)) {
    for (int ply = 0; ply < line.size(); ply += 2) {
        if (holds(line, ply)) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::vector<Theme> themes_of(const Combination& line) {
    std::vector<Theme> themes;
    if (line.size() == 0) {
        return themes;
    }
    const auto add = [&](Theme theme, const auto& found) {
        if (found) {
            themes.push_back(theme);
        }
    };
    add(Theme::HangingPiece, takes_hanging_piece(line));
    add(Theme::Fork, at_any_ply(line, forks));
    add(Theme::Pin, at_any_ply(line, pins));
    add(Theme::Skewer, find_first(line, skewer));
    add(Theme::DiscoveredAttack, find_first(line, discovery));
    add(Theme::DoubleCheck, find_first(line, double_check));
    add(Theme::TrappedPiece, find_first(line, trap));
    add(Theme::CapturingDefender, find_first(line, captured_defender));
    add(Theme::Deflection, find_first(line, deflection));
    add(Theme::Attraction, find_first(line, attraction));
    add(Theme::Promotion, find_first(line, promotion));
    add(Theme::Sacrifice, at_any_ply(line, is_behind_by_choice));
    if (line.size() % 2 == 1 && line.mates(line.size() - 1)) {
        constexpr std::array lengths{Theme::MateIn1, Theme::MateIn2, Theme::MateIn3, Theme::MateIn4,
                                     Theme::MateIn5};
        themes.push_back(Theme::Mate);
        themes.push_back(lengths[std::min<std::size_t>(line.size() / 2, lengths.size() - 1)]);
        if (const auto pattern = named_mate(line.end())) {
            themes.push_back(*pattern);
        }
    }
    return themes;
}

}  // namespace parlor::chess::tactics
