#include "chess/tactics/devices.hpp"

#include <algorithm>

#include "chess/tactics/material.hpp"
#include "chess/tactics/safety.hpp"

namespace parlor::chess::tactics {
namespace {

/// A tactic brings in its piece within two more moves.
constexpr int plies_to_collect = 4;

/// The ply after `start` at which the piece on `square` is taken, having kept to `path`.
std::optional<int> ply_of_capture(const Combination& line, int start, Square square, Bitboard path) {
    for (int ply = start + 1; ply < std::min(line.size(), start + plies_to_collect + 1); ++ply) {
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

/// What the attacker's next move takes, other than the piece that has just moved.
std::optional<PlacedPiece> next_victim(const Combination& line, int ply) {
    if (ply + 2 >= line.size() || line.move(ply + 2).to() == line.move(ply + 1).destination()) {
        return std::nullopt;
    }
    return capture_by(line.before(ply + 2), line.move(ply + 2));
}

/// Whether the piece on `rear` could not be left to the one on `slider`.
bool needs_shield(const Board& board, Square rear, Square slider) {
    return worth(board.type_at(rear)) > worth(board.type_at(slider)) ||
           !has_several(attackers(board, board.piece_at(rear)->color, rear) | bit(rear));
}

}  // namespace

std::optional<Idea> find_first(const Combination& line, Finder finder) {
    for (int ply = 0; ply < line.size(); ply += 2) {
        if (auto idea = finder(line, ply)) {
            return idea;
        }
    }
    return std::nullopt;
}

std::vector<PlacedPiece> prongs(const Combination& line, int ply) {
    const Board& board = line.after(ply).board();
    const PlacedPiece forker = line.landed(ply);
    std::vector<PlacedPiece> found;
    for (const Square target : SquaresOf(reach(board, forker.square) & board.pieces(line.defender()) &
                                         ~board.pieces(PieceType::Pawn))) {
        if (worth(board.type_at(target)) > worth(forker.type) ||
            (!is_defended(board, target) && !contains(reach(board, target), forker.square))) {
            found.push_back(placed(board, target));
        }
    }
    std::ranges::stable_sort(found, std::greater{}, [](PlacedPiece prong) { return worth(prong.type); });
    return found;
}

std::optional<Idea> winning_fork(const Combination& line, int ply) {
    const std::vector<PlacedPiece> targets = prongs(line, ply);
    for (std::size_t lost = 0; targets.size() > 1 && lost < targets.size(); ++lost) {
        const auto capture = ply_of_capture(line, ply, targets[lost].square, 0);
        if (capture && line.move(*capture).from() == line.landed(ply).square &&
            line.origin(*capture) == line.origin(ply)) {
            return Idea{Device::Fork, ply, {targets[0], targets[std::max<std::size_t>(lost, 1)]}};
        }
    }
    return std::nullopt;
}

std::optional<Idea> winning_pin(const Combination& line, int ply) {
    const Board& board = line.after(ply).board();
    const Square post = line.landed(ply).square;
    if (line.taken(ply) && ply + 1 < line.size() && line.move(ply + 1).to() == post) {
        return std::nullopt;  // only a trade
    }
    const Bitboard pieces = board.pieces(line.defender()) & ~board.pieces(PieceType::Pawn);
    for (const Square front : SquaresOf(reach(board, post) & pieces)) {
        for (const Square rear : SquaresOf(pieces)) {
            const auto slider = worth(board.type_at(rear)) > worth(board.type_at(front))
                                    ? pinner(board, front, rear)
                                    : std::nullopt;
            if (slider && needs_shield(board, rear, *slider) &&
                ply_of_capture(line, ply, front, between(*slider, rear) | bit(*slider))) {
                return Idea{slider == post ? Device::Pin : Device::AttackOnPinned,
                            ply,
                            {placed(board, front), placed(board, rear)}};
            }
        }
    }
    return std::nullopt;
}

std::optional<Idea> pinned_defender(const Combination& line, int ply) {
    const Board& board = line.after(ply).board();
    const auto victim = capture_by(line.before(ply), line.move(ply));
    const Bitboard defenders = victim ? attackers(board, line.defender(), victim->square) : 0;
    if (count(defenders) != 1 || (defenders & board.pieces(PieceType::King)) != 0) {
        return std::nullopt;
    }
    const Square defender = first_square(defenders);
    const auto slider = pinner(board, defender, board.king(line.defender()));
    if (!slider || slider == victim->square) {
        return std::nullopt;
    }
    return Idea{Device::PinnedDefender, ply, {*victim, placed(board, defender)}};
}

std::optional<Idea> skewer(const Combination& line, int ply) {
    const auto rear = next_victim(line, ply);
    if (!rear || line.mates(ply + 2)) {
        return std::nullopt;
    }
    const PlacedPiece front{line.mover(ply + 1), line.move(ply + 1).from()};
    if (!contains(between(line.move(ply + 2).from(), rear->square), front.square) ||
        worth(front.type) <= worth(rear->type) || line.move(ply + 2).is_en_passant() ||
        !is_exposed(line.before(ply + 2).board(), rear->square)) {
        return std::nullopt;
    }
    return Idea{Device::Skewer, ply, {front, *rear}, line.move(ply + 2).from()};
}

std::optional<Idea> discovery(const Combination& line, int ply) {
    const Move move = line.move(ply);
    const Board& board = line.after(ply).board();
    if (move.is_castling()) {
        return std::nullopt;
    }
    if (const Bitboard checkers = board.checkers(line.defender());
        checkers != 0 && !contains(checkers, move.to())) {
        return Idea{Device::DiscoveredCheck, ply, {placed(board, first_square(checkers))}};
    }
    const auto target = next_victim(line, ply);
    if (!target) {
        return std::nullopt;
    }
    const Square uncovered = line.move(ply + 2).from();
    if (uncovered == move.to() || !contains(between(uncovered, target->square), move.from())) {
        return std::nullopt;
    }
    return Idea{Device::DiscoveredAttack, ply, {placed(board, uncovered), *target}};
}

std::optional<Idea> double_check(const Combination& line, int ply) {
    return has_several(line.after(ply).board().checkers(line.defender()))
               ? std::optional(Idea{Device::DoubleCheck, ply})
               : std::nullopt;
}

std::optional<Idea> trap(const Combination& line, int ply) {
    if (ply + 2 >= line.size() || line.taken(ply + 2).value_or(PieceType::Pawn) == PieceType::Pawn) {
        return std::nullopt;
    }
    const Move defence = line.move(ply + 1);
    const Square square = line.move(ply + 2).to() == defence.to() ? defence.from() : line.move(ply + 2).to();
    const Board& board = line.after(ply).board();
    if (defence.is_castling() || defence.promotion() || !is_trapped(line.after(ply), square)) {
        return std::nullopt;
    }
    return Idea{Device::Trap, ply, {placed(board, square)}};
}

std::optional<Idea> captured_defender(const Combination& line, int ply) {
    if (ply + 2 >= line.size() || !line.taken(ply) || line.move(ply).is_en_passant() ||
        line.before(ply).in_check() || line.checks(ply)) {
        return std::nullopt;
    }
    const Square post = line.move(ply).to();
    const Move blow = line.move(ply + 2);
    const auto victim = next_victim(line, ply);
    const bool wins = victim && !blow.is_en_passant() && line.mover(ply + 2) != PieceType::King &&
                      worth(victim->type) <= worth(line.mover(ply + 2)) &&
                      !is_defended(line.before(ply + 2).board(), victim->square);
    const Board& board = line.before(ply).board();
    if ((!wins && !line.mates(ply + 2)) || blow.from() == post || !contains(reach(board, post), blow.to())) {
        return std::nullopt;
    }
    return Idea{Device::CapturedDefender, ply, {placed(board, post)}, blow.to()};
}

std::optional<Idea> deflection(const Combination& line, int ply) {
    if (ply + 2 >= line.size()) {
        return std::nullopt;
    }
    const Move lure = line.move(ply);
    const Move defence = line.move(ply + 1);
    const Move blow = line.move(ply + 2);
    const auto victim = line.taken(ply + 2);
    const auto bait = line.taken(ply);
    const bool pays = victim ? worth(*victim) <= worth(line.mover(ply + 2)) : blow.promotion().has_value();
    const bool forces =
        (!bait || worth(*bait) < worth(line.mover(ply))) && (defence.to() == lure.to() || line.checks(ply));
    if (!pays || !forces || blow.to() == defence.to() || blow.to() == lure.to()) {
        return std::nullopt;
    }
    const Board& board = line.after(ply).board();
    const Bitboard guarded = reach(board, defence.from());
    const bool stopped_pawn =
        blow.promotion() && file_of(blow.to()) == file_of(defence.from()) && contains(guarded, blow.from());
    if ((!contains(guarded, blow.to()) && !stopped_pawn) ||
        contains(reach(line.after(ply + 1).board(), defence.destination()), blow.to())) {
        return std::nullopt;
    }
    return Idea{Device::Deflection, ply, {placed(board, defence.from())}, blow.to()};
}

std::optional<Idea> attraction(const Combination& line, int ply) {
    const Square square = line.move(ply).destination();
    if (ply + 2 >= line.size() || line.move(ply + 1).to() != square) {
        return std::nullopt;
    }
    const PlacedPiece lured{line.mover(ply + 1), line.move(ply + 1).from()};
    const bool falls = ply + 4 < line.size() && line.move(ply + 4).to() == square;
    if (lured.type < PieceType::Rook || (lured.type != PieceType::King && !falls) ||
        !contains(reach(line.after(ply + 2).board(), line.landed(ply + 2).square), square)) {
        return std::nullopt;
    }
    return Idea{Device::Attraction, ply, {lured}, square};
}

std::optional<Idea> promotion(const Combination& line, int ply) {
    if (!line.move(ply).promotion()) {
        return std::nullopt;
    }
    return Idea{Device::Promotion, ply, {{PieceType::Pawn, line.origin(ply)}}};
}

}  // namespace parlor::chess::tactics
