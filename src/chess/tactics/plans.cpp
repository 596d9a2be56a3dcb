#include "chess/tactics/plans.hpp"

#include <algorithm>

#include "chess/rules/status.hpp"
#include "chess/tactics/devices.hpp"
#include "chess/tactics/material.hpp"
#include "chess/tactics/safety.hpp"

namespace parlor::chess::tactics {
namespace {

using Plan = std::optional<Idea>;

Plan plan_if(bool holds, Idea idea) {
    return holds ? Plan(std::move(idea)) : std::nullopt;
}

/// The board after `plies`, or at the line's end if that is sooner.
const Board& board_at(const Combination& line, int plies) {
    return line.before(std::min(plies, line.size())).board();
}

bool has_queen(const Board& board, Color side) {
    return board.pieces(side, PieceType::Queen) != 0;
}

/// Whether the first move is a capture that is taken back at once.
bool is_trade(const Combination& line) {
    return line.size() > 1 && line.taken(0) && line.move(1).to() == line.move(0).to();
}

/// Whether the first move is a capture that only a pawn can take back without loss, and one does.
bool pawn_must_take_back(const Combination& line) {
    const Position& position = line.after(0);
    const Square square = line.move(0).to();
    const auto piece_could = [&](Move reply) {
        return reply.to() == square && position.board().type_at(reply.from()) != PieceType::Pawn &&
               gain_on(position.play(reply), square) <= 0;
    };
    return is_trade(line) && line.mover(1) == PieceType::Pawn &&
           std::ranges::none_of(position.legal_moves(), piece_could);
}

Plan perpetual_check(const Combination& line) {
    for (int ply = 0; ply < line.size() && line.checks(ply); ply += 2) {
        for (int later = ply; later < std::min(ply + 2, line.size()); ++later) {
            for (int earlier = 0; earlier < later; ++earlier) {
                if (line.before(earlier).key() == line.after(later).key()) {
                    return Idea{Device::PerpetualCheck};
                }
            }
        }
    }
    return std::nullopt;
}

Plan stalemate(const Combination& line) {
    constexpr int longest = 6;
    return plan_if(line.size() <= longest && line.end().side_to_move() == line.attacker() &&
                       !line.end().has_legal_move() && !line.end().in_check(),
                   {Device::Stalemate});
}

Plan runner(const Combination& line) {
    const Plan queens = find_first(line, promotion);
    // With a queen about, a move of another piece has more on its mind than the pawn.
    const bool serves_pawn =
        line.mover(0) == PieceType::Pawn || line.before(0).board().pieces(PieceType::Queen) == 0;
    if (queens && serves_pawn && speeds_pawn(line, queens->pieces.front().square) &&
        balance(line.end(), line.attacker()) >= balance(line.before(0), line.attacker()) + 2) {
        return Idea{Device::Promotion, 0, queens->pieces};
    }
    const PlacedPiece pawn = line.landed(0);
    return plan_if(pawn.type == PieceType::Pawn && is_passed(line.before(0).board(), line.move(0).from()) &&
                       relative_rank(line.attacker(), rank_of(pawn.square)) >= 4,
                   {Device::Runner, 0, {{PieceType::Pawn, line.move(0).from()}}});
}

Plan opposition(const Combination& line) {
    const Board& board = line.after(0).board();
    const Square own = board.king(line.attacker());
    const Square other = board.king(line.defender());
    return plan_if(board.occupied() == (board.pieces(PieceType::King) | board.pieces(PieceType::Pawn)) &&
                       line.mover(0) == PieceType::King && !line.taken(0) && distance(own, other) == 2 &&
                       contains(rook_rays(own), other),
                   {Device::Opposition});
}

Plan passed_pawn(const Combination& line) {
    for (int ply = 0; ply < std::min(line.size(), 3); ply += 2) {
        const PlacedPiece pawn = line.landed(ply);
        const bool lasts = (board_at(line, ply + 6).pieces(line.attacker(), PieceType::Pawn) &
                            file_mask(file_of(pawn.square))) != 0;
        if (pawn.type == PieceType::Pawn && lasts && (ply == 0 || is_trade(line)) &&
            gain_on(line.after(ply), pawn.square) <= 0 &&
            !is_passed(line.before(0).board(), line.origin(ply)) &&
            is_passed(line.after(ply).board(), pawn.square)) {
            return Idea{Device::PassedPawn, ply, {}, pawn.square};
        }
    }
    return std::nullopt;
}

/// The first move takes a pawn of a castled king's cover, or one of them has to take back. It is not enough
/// to trade a pawn for one that had stepped forward, if a piece can take back.
Plan broken_cover(const Combination& line) {
    const Board& board = line.before(0).board();
    const Square king = board.king(line.defender());
    const Bitboard pawns = cover(board, line.defender());
    const bool castled =
        relative_rank(line.defender(), rank_of(king)) == 0 && file_of(king) != 3 && file_of(king) != 4;
    const bool pawn_takes_back = pawn_must_take_back(line);
    const bool drawn_off = pawn_takes_back && contains(pawns, line.move(1).from()) &&
                           relative_rank(line.defender(), rank_of(line.move(1).from())) == 1 &&
                           file_of(line.move(1).from()) == file_of(king);
    const bool is_mere_trade = is_trade(line) && line.mover(0) == PieceType::Pawn && !pawn_takes_back &&
                               relative_rank(line.defender(), rank_of(line.move(0).to())) > 1;
    return plan_if(castled && !is_mere_trade && has_queen(board_at(line, 6), line.attacker()) &&
                       (contains(pawns, line.move(0).to()) || drawn_off),
                   {Device::BrokenCover});
}

Plan stopped_castling(const Combination& line) {
    const Position& position = line.after(0);
    const Square king = position.board().king(line.defender());
    return plan_if(
        line.size() > 1 && has_queen(board_at(line, 4), line.attacker()) &&
            (position.castling_rooks() & position.board().pieces(line.defender())) != 0 &&
            std::ranges::all_of(position.legal_moves(), [&](Move move) { return move.from() == king; }),
        {Device::StoppedCastling});
}

/// Whether `capture` wins the piece that moved first: it costs no greater piece, and nothing as good can be
/// taken elsewhere at once.
bool wins_the_offer(const Combination& line, Move capture) {
    const Position taken = line.after(0).play(capture);
    const Board& board = taken.board();
    if (worth(board.type_at(capture.to())) > worth(line.mover(0)) &&
        gain_on(taken, capture.to()) >= worth(line.mover(0)) - 1) {
        return false;
    }
    int regained = 0;
    for (const Square other : SquaresOf(board.pieces(line.defender()) ^ bit(capture.to()))) {
        regained = std::max(regained, gain_on(taken, other));
    }
    return regained < balance(line.before(0), line.attacker()) - balance(taken, line.attacker());
}

Plan sacrifice(const Combination& line) {
    const PlacedPiece piece = line.landed(0);
    const int taken = balance(line.after(0), line.attacker()) - balance(line.before(0), line.attacker());
    const bool won_back = line.size() > 2 && line.move(1).to() == piece.square &&
                          balance(line.after(2), line.attacker()) >= balance(line.before(0), line.attacker());
    const auto accepts = [&](Move reply) {
        return reply.to() == piece.square && wins_the_offer(line, reply);
    };
    return plan_if(gain_on(line.after(0), piece.square) > taken && piece.type != PieceType::Pawn &&
                       !line.move(0).promotion() && !won_back &&
                       std::ranges::any_of(line.after(0).legal_moves(), accepts),
                   {Device::Sacrifice, 0, {piece}});
}

/// Whether the first move checks, bears on a square beside the king, or brings up the piece that checks next.
bool joins_the_attack(const Combination& line) {
    const Board& board = line.after(0).board();
    const Square post = line.landed(0).square;
    const Bitboard beside_king = reach(board, board.king(line.defender()));
    return line.checks(0) || (line.mover(0) != PieceType::King &&
                              ((reach(board, post) & beside_king) != 0 ||
                               (line.size() > 2 && line.move(2).from() == post && line.checks(2))));
}

Plan king_attack(const Combination& line) {
    const Board& board = board_at(line, 6);
    const Bitboard force = board.pieces(line.attacker()) & ~board.pieces(PieceType::Pawn);
    return plan_if(checks_within(line, 3) >= 2 && joins_the_attack(line) &&
                       line.taken(0).value_or(PieceType::Pawn) == PieceType::Pawn &&
                       has_queen(board, line.attacker()) && count(force) > 2,
                   {Device::KingAttack});
}

Plan mate_threat(const Combination& line) {
    if (line.before(0).in_check() || !line.after(0).may_pass()) {
        return std::nullopt;
    }
    const auto can_mate = [](const Position& position) {
        return std::ranges::any_of(position.legal_moves(), [&](Move move) {
            return status(position.play(move)) == Status::Checkmate;
        });
    };
    return plan_if(can_mate(line.after(0).pass()) && !can_mate(line.before(0)), {Device::MateThreat});
}

/// Whether the piece that moves first cannot be taken at a profit, nor traded.
bool lands_safely(const Combination& line) {
    const Square post = line.landed(0).square;
    return gain_on(line.after(0), post) <= 0 && (line.size() < 2 || line.move(1).to() != post);
}

Plan double_attack(const Combination& line) {
    std::vector<PlacedPiece> targets = prongs(line, 0);
    const bool has_two = targets.size() > 1;
    targets.resize(has_two ? 2 : 0, PlacedPiece{});
    return plan_if(has_two && lands_safely(line), {Device::DoubleAttack, 0, targets});
}

Plan capture(const Combination& line) {
    const bool takes_back = line.just_taken() && line.just_taken()->square == line.move(0).to();
    if (!line.taken(0) || takes_back || worth(*line.taken(0)) <= gain_on(line.after(0), line.move(0).to())) {
        return std::nullopt;
    }
    return Idea{Device::Capture, 0, {{*line.taken(0), line.move(0).capture_square()}}};
}

/// A queen that attacks a queen is attacked by it too, so that is neither a threat nor a gain of time.
bool is_queen_on_queen(const Combination& line, Square target) {
    const Board& board = line.after(0).board();
    return line.mover(0) == PieceType::Queen && board.type_at(target) == PieceType::Queen &&
           contains(reach(board, line.landed(0).square), target);
}

/// The queens come face to face, and the one that moved is protected.
Plan queen_offer(const Combination& line) {
    const Board& board = line.after(0).board();
    const Square post = line.landed(0).square;
    const bool faces = (reach(board, post) & board.pieces(line.defender(), PieceType::Queen)) != 0;
    return plan_if(line.mover(0) == PieceType::Queen && !line.taken(0) && faces &&
                       gain_on(line.after(0), post) <= 0 && is_defended(board, post),
                   {Device::QueenOffer});
}

Plan queen_trade(const Combination& line) {
    return plan_if(is_trade(line) && line.mover(0) == PieceType::Queen && line.taken(0) == PieceType::Queen,
                   {Device::QueenTrade});
}

Plan doubled_pawns(const Combination& line) {
    if (!pawn_must_take_back(line) || line.taken(0) == PieceType::Pawn) {
        return std::nullopt;
    }
    const Bitboard file = file_mask(file_of(line.move(1).to()));
    const Bitboard pawns = line.after(1).board().pieces(line.defender(), PieceType::Pawn);
    return plan_if(has_several(pawns & file) && (pawns & (west(file) | east(file))) == 0,
                   {Device::DoubledPawns});
}

Plan tempo(const Combination& line) {
    if (line.size() < 2 || line.checks(0) || line.taken(1) || line.mover(1) == PieceType::Pawn ||
        line.mover(1) == PieceType::King) {
        return std::nullopt;
    }
    const Board& board = line.after(0).board();
    const Square target = line.move(1).from();
    return plan_if(!is_queen_on_queen(line, target) &&
                       contains(reach(board, line.landed(0).square), target) && is_exposed(board, target) &&
                       !is_exposed(line.before(0).board(), target),
                   {Device::Tempo, 0, {placed(board, target)}});
}

Plan threat(const Combination& line) {
    if (line.before(0).in_check() || !line.after(0).may_pass() || !lands_safely(line)) {
        return std::nullopt;
    }
    const Position again = line.after(0).pass();
    const Board& board = again.board();
    Plan greatest;
    int most = 0;
    for (const Square target : SquaresOf(board.pieces(line.defender()) ^ bit(board.king(line.defender())))) {
        if (const int gain = gain_on(again, target);
            gain > most && gain_on(line.before(0), target) <= 0 && !is_queen_on_queen(line, target)) {
            most = gain;
            greatest = Idea{Device::Threat, 0, {placed(board, target)}};
        }
    }
    return greatest;
}

/// Whether the piece that moves first is still there after two more moves of its side.
bool settles(const Combination& line) {
    const Square post = line.landed(0).square;
    return line.size() > 4 && board_at(line, 4).piece_at(post) == line.after(0).piece_at(post);
}

Plan outpost(const Combination& line) {
    const Board& board = line.after(0).board();
    const Square post = line.landed(0).square;
    Bitboard challengers = 0;
    for (Bitboard row = pawn_attacks(line.attacker(), bit(post)); row != 0;
         row = forward(line.attacker(), row)) {
        challengers |= row & board.pieces(line.defender(), PieceType::Pawn);
    }
    const int rank = relative_rank(line.attacker(), rank_of(post));
    return plan_if(line.mover(0) == PieceType::Knight && (rank == 4 || rank == 5) && challengers == 0 &&
                       (attackers(board, line.attacker(), post) & board.pieces(PieceType::Pawn)) != 0 &&
                       settles(line),
                   {Device::Outpost, 0, {}, post});
}

Plan invasion(const Combination& line) {
    const auto depth = [&](Square square) { return relative_rank(line.attacker(), rank_of(square)); };
    const PlacedPiece piece{line.mover(0), line.move(0).from()};
    return plan_if((piece.type == PieceType::Rook || piece.type == PieceType::Queen) && !line.taken(0) &&
                       depth(piece.square) < 5 && depth(line.move(0).to()) >= 6 && line.size() > 1 &&
                       line.move(1).to() != line.move(0).to() &&
                       line.after(0).board().pieces(line.defender(), PieceType::Pawn) != 0,
                   {Device::Invasion, 0, {piece}});
}

/// In an ending without queens, the king comes nearer to the middle, and keeps coming.
Plan king_march(const Combination& line) {
    const auto remoteness = [&](const Board& board) {
        const Square king = board.king(line.attacker());
        return std::abs(2 * file_of(king) - 7) + std::abs(2 * rank_of(king) - 7);
    };
    const Board& board = line.before(0).board();
    const bool is_ending =
        board.pieces(PieceType::Queen) == 0 && count(board.occupied() & ~board.pieces(PieceType::Pawn)) <= 6;
    return plan_if(is_ending && !line.before(0).in_check() && !line.taken(0) &&
                       remoteness(line.after(0).board()) < remoteness(board) &&
                       remoteness(board_at(line, 6)) < remoteness(board),
                   {Device::KingMarch});
}

Plan development(const Combination& line) {
    constexpr int last_developing_move = 15;
    const PlacedPiece piece{line.mover(0), line.move(0).from()};
    const bool at_home = relative_rank(line.attacker(), rank_of(piece.square)) == 0 &&
                         Position::initial().piece_at(piece.square) == line.before(0).piece_at(piece.square);
    return plan_if((piece.type == PieceType::Knight || piece.type == PieceType::Bishop) && at_home &&
                       line.before(0).fullmove_number() <= last_developing_move && lands_safely(line),
                   {Device::Development, 0, {piece}});
}

Plan castling(const Combination& line) {
    return plan_if(line.move(0).is_castling(), {Device::Castling});
}

}  // namespace

std::vector<Idea> plans_in(const Combination& line) {
    std::vector<Idea> ideas;
    for (const auto find :
         {perpetual_check,  stalemate,   opposition,    runner,      passed_pawn,   broken_cover,
          stopped_castling, sacrifice,   king_attack,   mate_threat, double_attack, capture,
          queen_trade,      queen_offer, doubled_pawns, tempo,       threat,        outpost,
          invasion,         king_march,  development,   castling}) {
        if (Plan idea = line.size() > 0 ? find(line) : std::nullopt) {
            ideas.push_back(std::move(*idea));
        }
    }
    return ideas;
}

bool speeds_pawn(const Combination& line, Square pawn) {
    if (line.mover(0) == PieceType::Pawn) {
        return line.move(0).from() == pawn;
    }
    const auto advance = [&](Square square) { return relative_rank(line.attacker(), rank_of(square)); };
    for (const Square other : SquaresOf(line.before(0).board().pieces(line.attacker(), PieceType::Pawn))) {
        if (advance(other) > advance(pawn)) {
            return false;
        }
    }
    return true;
}

bool keeps_castling(const Position& position, Color side) {
    const Square king = position.board().king(side);
    return (position.castling_rooks() & position.board().pieces(side)) != 0 ||
           (relative_rank(side, rank_of(king)) == 0 && (file_of(king) <= 2 || file_of(king) >= 6));
}

int checks_within(const Combination& line, int moves) {
    int checks = 0;
    for (int ply = 0; ply < std::min(line.size(), 2 * moves); ply += 2) {
        checks += line.checks(ply) ? 1 : 0;
    }
    return checks;
}

}  // namespace parlor::chess::tactics
