#include "chess/engine/human/intuition.hpp"

#include "chess/engine/human/control.hpp"
#include "chess/engine/strong/exchange.hpp"
#include "chess/rules/fastest.hpp"
#include "chess/rules/status.hpp"

namespace parlor::chess::human {
namespace {

using enum PieceType;

OneOf<7> which_if_any(std::optional<PieceType> type) {
    return {type ? index(*type) : 6};
}

OneOf<7> dearest_of(const Board& board, Bitboard squares) {
    for (const PieceType type : {Queen, Rook, Bishop, Knight, Pawn}) {
        if ((squares & board.pieces(type)) != 0) {
            return {index(type)};
        }
    }
    return {6};
}

auto lead_band(int value) {
    return band<-900, -500, -250, -120, -40, 40, 120, 250, 500, 900>(value);
}

auto gain_band(int value) {
    return band<-700, -400, -230, -140, -80, -45, -25, -12, 0, 12, 25, 45, 80, 140, 230, 400, 700>(value);
}

/// Who attacks what on one board, as the player sees it.
struct Scene {
    const Board& board;
    Color us;
    Control own{board, us};
    Control enemy{board, opposite(us)};
    Bitboard at_risk = endangered(board, us, own, enemy);
    Bitboard prey = endangered(board, opposite(us), enemy, own);

    /// Squares are counted from the player's own side.
    OneOf<64> seen(Square square) const { return {us == Color::White ? index(square) : index(square) ^ 56}; }
    /// `square` must be occupied.
    OneOf<12> occupant(Square square) const {
        return which(board.type_at(square)) * whether(contains(board.pieces(us), square));
    }
    Bitboard reach(Square square) const { return attacks(*board.piece_at(square), square, board.occupied()); }
};

/// What is the same for every move.
struct Turn {
    const Situation& situation;
    Scene scene;
    Glance pass;
    int best_settled;
    OneOf<3> phase;
};

/// One move, and the board after it.
struct Trial {
    const Turn& turn;
    Move move;
    const Position& next;
    const Scene& before = turn.scene;
    Scene after{next.board(), before.us};
    Square from = move.from();
    Square to = move.destination();
    PieceType type = before.board.type_at(from);
    OneOf<6> piece = which(type);
    bool is_safe = strong::exchange_wins(turn.situation.position, move, 0);
    Bitboard old_reach = before.reach(from);
    Bitboard new_reach = after.reach(to);
};

void describe_turn(FeatureWriter& out, const Turn& turn, int rating) {
    const Position& position = turn.situation.position;
    const Scene& scene = turn.scene;
    add_rating(out, rating);
    auto pieces = out.open<12 * 64>();
    for (const Square square : SquaresOf(scene.board.occupied())) {
        pieces.add(scene.occupant(square) * scene.seen(square));
    }
    auto castling = out.open<64>();
    for (const Square rook : SquaresOf(position.castling_rooks())) {
        castling.add(scene.seen(rook));
    }
    for (std::size_t ago = 0; ago < 2; ++ago) {
        auto arrivals = out.open<6 * 64>();
        auto captures = out.open<6 * 7>();
        if (ago < turn.situation.recent.size()) {
            const PastMove& past = turn.situation.recent[ago];
            arrivals.add(which(past.piece) * scene.seen(past.move.destination()));
            captures.add(which(past.piece) * which_if_any(past.captured));
        }
    }
    out.add(whether(position.in_check()) * whether(scene.us == Color::White));
    out.add(band<2, 3, 4, 6, 9, 13, 18, 25, 35, 50>(position.fullmove_number()));
    out.add(lead_band(turn.best_settled) * turn.phase);
    out.add(gain_band(turn.best_settled - turn.pass.at_once));
    out.add(gain_band(turn.pass.settled - turn.pass.at_once));
    out.add(dearest_of(scene.board, scene.at_risk) * dearest_of(scene.board, scene.prey));
}

void describe_path(FeatureWriter& out, const Trial& trial) {
    const Scene& scene = trial.before;
    const int across = file_of(trial.to) - file_of(trial.from);
    const int up = relative_rank(scene.us, rank_of(trial.to)) - relative_rank(scene.us, rank_of(trial.from));
    const auto captured = which_if_any(trial.turn.situation.position.captured_by(trial.move));
    out.add(trial.piece * scene.seen(trial.from));
    out.add(trial.piece * scene.seen(trial.to));
    out.add(trial.piece * up_to<4>(std::abs(across)) * up_to<8>(up + 4));
    out.add(trial.piece * captured * whether(trial.is_safe));
    out.add_if(trial.move.promotion().has_value(), which_if_any(trial.move.promotion()));
    out.add_if(trial.move.is_castling(), whether(trial.move.is_king_side_castling()));
    out.add_if(trial.move.is_en_passant(), OneOf<1>{0});

    const Square their_king = scene.board.king(opposite(scene.us));
    const Square our_king = scene.board.king(scene.us);
    const auto approach = [&](Square goal) {
        return up_to<5>(distance(trial.to, goal) - 1) *
               band<0, 1>(distance(trial.from, goal) - distance(trial.to, goal));
    };
    out.add(trial.piece * approach(their_king) * trial.turn.phase);
    out.add(trial.piece * approach(our_king));
    const Bitboard free = ~scene.board.pieces(scene.us);
    out.add(trial.piece *
            band<-4, -1, 1, 3, 6>(count(trial.new_reach & free) - count(trial.old_reach & free)));
    const auto pawns_on = [&](Square square, Color color) {
        return whether((scene.board.pieces(color, Pawn) & file_mask(file_of(square)) & ~bit(trial.from)) !=
                       0);
    };
    out.add_if(trial.type == Rook || trial.type == Pawn, whether(trial.type == Rook) * whether(across == 0) *
                                                             pawns_on(trial.to, scene.us) *
                                                             pawns_on(trial.to, opposite(scene.us)));
}

/// The pieces around `centre` by their offsets, as a convolution would see them.
template <int Radius>
void describe_neighbours(FeatureWriter& out, const Trial& trial, const Scene& scene, Square centre) {
    constexpr int side = 2 * Radius + 1;
    auto neighbours = out.open<6 * side * side * 12>();
    Bitboard near = bit(centre);
    for (int ring = 0; ring < Radius; ++ring) {
        near |= west(near) | east(near);
        near |= forward(Color::White, near) | forward(Color::Black, near);
    }
    // Left and right are swapped on the king's side, so that both wings share what they learn.
    const int outward = file_of(centre) < 4 ? 1 : -1;
    const int ahead = scene.us == Color::White ? 1 : -1;
    for (const Square square : SquaresOf(near & scene.board.occupied() & ~bit(centre))) {
        neighbours.add(trial.piece * OneOf<side>{(file_of(square) - file_of(centre)) * outward + Radius} *
                       OneOf<side>{(rank_of(square) - rank_of(centre)) * ahead + Radius} *
                       scene.occupant(square));
    }
}

void describe_safety(FeatureWriter& out, const Trial& trial) {
    const auto contest = [&](const Scene& scene, Square square) {
        return trial.piece * OneOf<7>{scene.enemy.cheapest(square)} *
               whether(contains(scene.enemy.twice, square)) * OneOf<3>{scene.own.times(square)};
    };
    out.add(contest(trial.before, trial.from));
    out.add(contest(trial.after, trial.to));
    const Board& board = trial.after.board;
    out.add(dearest_of(trial.before.board, trial.before.at_risk) * dearest_of(board, trial.after.at_risk));

    // People overlook an attacker that is far away, and one that was not there to see before the move.
    auto left = out.open<6 * 6 * 3 * 3>();
    for (const Square victim : SquaresOf(trial.after.at_risk)) {
        const Square attacker =
            first_square(board.attackers(victim, board.occupied()) & ~board.pieces(trial.after.us));
        const int cause = victim == trial.to ? 0 : (contains(trial.before.at_risk, victim) ? 1 : 2);
        left.add(which(board.type_at(victim)) * which(board.type_at(attacker)) * OneOf<3>{cause} *
                 band<2, 4>(distance(victim, attacker)));
    }
    auto guarded = out.open<6 * 6 * 3>();
    for (const Square ward : SquaresOf(trial.new_reach & ~trial.old_reach & board.pieces(trial.after.us))) {
        const int need =
            contains(trial.before.at_risk, ward) ? 2 : whether(contains(trial.before.enemy.once, ward)).value;
        guarded.add(trial.piece * which(board.type_at(ward)) * OneOf<3>{need});
    }
    // What the move uncovers or shuts in.
    auto freed = out.open<6 * 5>();
    for (const PieceType slider : {Bishop, Rook, Queen}) {
        const int change = count(trial.after.own.of(slider)) - count(trial.before.own.of(slider));
        if (slider != trial.type && change != 0) {
            freed.add(which(slider) * band<-2, 0, 2, 4>(change));
        }
    }
}

void describe_threats(FeatureWriter& out, const Trial& trial) {
    const Scene& after = trial.after;
    const Board& board = after.board;
    const Bitboard enemies = board.pieces(opposite(after.us));
    const Bitboard targets = trial.new_reach & enemies;
    auto attacked = out.open<6 * 6 * 2 * 2 * 2>();
    for (const Square target : SquaresOf(targets)) {
        attacked.add(trial.piece * which(board.type_at(target)) * whether(contains(after.prey, target)) *
                     whether(contains(trial.old_reach, target)) * whether(trial.is_safe));
    }
    // Pins, skewers and batteries.
    auto behind = out.open<3 * 12 * 6>();
    if (trial.type == Bishop || trial.type == Rook || trial.type == Queen) {
        const Bitboard screens = trial.new_reach & board.occupied();
        const Bitboard through = attacks({after.us, trial.type}, trial.to, board.occupied() & ~screens);
        for (const Square target : SquaresOf(through & ~screens & enemies)) {
            behind.add(OneOf<3>{index(trial.type) - index(Bishop)} *
                       after.occupant(first_square(between(trial.to, target) & screens)) *
                       which(board.type_at(target)));
        }
    }
    const Bitboard king = board.pieces(King) & enemies;
    const Bitboard new_prey = after.prey & ~trial.before.prey;
    out.add(trial.piece * up_to<2>(count(targets & (new_prey | king))) *
            dearest_of(board, new_prey & ~targets));

    const Bitboard zone = king_attacks(first_square(king));
    const Bitboard pressed = trial.new_reach & zone;
    out.add_if(pressed != 0, trial.piece * up_to<2>(count(pressed & ~trial.old_reach)) *
                                 up_to<2>(count(pressed & after.own.twice & ~after.enemy.twice)));
    out.add(up_to<3>(count(zone & ~enemies & ~after.own.once)) * trial.turn.phase);
    const bool checks = (after.own.once & king) != 0;
    out.add_if(checks, trial.piece * whether(trial.is_safe) * whether((targets & king) != 0) *
                           up_to<4>(checks ? static_cast<int>(trial.next.legal_moves().size()) : 0));
}

void describe_sequence(FeatureWriter& out, const Trial& trial) {
    const Situation& situation = trial.turn.situation;
    const Scene& before = trial.before;
    for (std::size_t ago = 0; ago < remembered_plies; ++ago) {
        auto nearness = out.open<5 * 5 * 2>();
        auto relation = out.open<6 * 2 * 2 * 2 * 2>();
        if (ago >= situation.recent.size()) {
            continue;
        }
        const PastMove& past = situation.recent[ago];
        const Square there = past.move.destination();
        nearness.add(band<1, 2, 3, 5>(distance(trial.from, there)) *
                     band<1, 2, 3, 5>(distance(trial.to, there)) * whether(past.captured.has_value()));
        const Color mover = ago % 2 == 0 ? opposite(before.us) : before.us;
        const Bitboard its_reach = attacks({mover, past.piece}, there, before.board.occupied());
        const bool uses_gap = contains(between(trial.from, trial.to) | bit(trial.to), past.move.from());
        // After the opponent's move, whether this piece was attacked. After the player's, whether it was
        // prepared.
        const bool was_reached = contains(its_reach, ago % 2 == 0 ? trial.from : trial.to);
        relation.add(trial.piece * whether(was_reached) * whether(uses_gap) * whether(trial.from == there) *
                     whether(contains(trial.new_reach, there)));
    }
    const int repetitions = count_repetitions(trial.next, situation.history);
    out.add_if(repetitions > 0, whether(repetitions > 1) * band<-150, 150>(trial.turn.best_settled));
}

void describe_worth(FeatureWriter& out, const Trial& trial, Glance glance) {
    const Turn& turn = trial.turn;
    const int loss = turn.best_settled - glance.settled;
    out.add(band<1, 8, 16, 28, 45, 70, 100, 150, 220, 320, 480, 750, 1500>(loss) *
            band<-400, 400>(turn.best_settled));
    out.add(gain_band(glance.at_once - turn.pass.at_once) * trial.piece);
    out.add(gain_band(glance.settled - turn.pass.settled));
    out.add(gain_band(glance.settled - glance.at_once));
    out.add(band<20, 70, 150, 260, 450, 800, 1800>(glance.unanswered - glance.at_once) * band<60, 200>(loss));
    out.add_if(glance.settled == glance_mate, trial.piece);
}

void ask(const Situation& situation, int rating, std::span<const Glance> glances, Question& question) {
    const Position& position = situation.position;
    const Board& board = position.board();
    const MoveList moves = position.legal_moves();
    const Turn turn{situation,
                    {board, position.side_to_move()},
                    glances.back(),
                    std::ranges::max(glances.first(moves.size()), {}, &Glance::settled).settled,
                    band<7, 13>(count(board.occupied() & ~board.pieces(Pawn)))};
    question.clear();
    FeatureWriter shared(question.shared, 0);
    describe_turn(shared, turn, rating);
    for (std::size_t place = 0; place < moves.size(); ++place) {
        const Position next = position.play(moves[place]);
        const Trial trial{turn, moves[place], next};
        FeatureWriter out(question.of_moves, shared.next());
        describe_path(out, trial);
        describe_neighbours<2>(out, trial, trial.after, trial.to);
        describe_neighbours<1>(out, trial, trial.before, trial.from);
        describe_safety(out, trial);
        describe_threats(out, trial);
        describe_sequence(out, trial);
        describe_worth(out, trial, glances[place]);
        question.ends.push_back(question.of_moves.size());
        question.vocabulary = out.next();
    }
}

}  // namespace

void ask_intuition(const Situation& situation, int rating, std::span<const Glance> glances,
                   Question& question) {
    call_fastest<ask>(situation, rating, glances, question);
}

}  // namespace parlor::chess::human
