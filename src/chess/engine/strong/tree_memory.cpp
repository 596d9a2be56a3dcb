// Stores a node's result in the transposition table and the history tables.

#include "chess/engine/strong/pruning.hpp"
#include "chess/engine/strong/tree_search.hpp"

namespace parlor::chess::strong {

MoveContext TreeSearch::context_of(const Node& node) const {
    const Board& board = node.position.board();
    const Color them = opposite(node.position.side_to_move());
    const auto attacked_by = [&](PieceType type) {
        Bitboard squares = 0;
        for (const Square square : SquaresOf(board.pieces(them, type))) {
            squares |= attacks({them, type}, square, board.occupied());
        }
        return squares;
    };
    using enum PieceType;
    const Bitboard by_pawns = pawn_attacks(them, board.pieces(them, Pawn));
    const Bitboard by_minors = by_pawns | attacked_by(Knight) | attacked_by(Bishop);
    const Bitboard by_rooks = by_minors | attacked_by(Rook);
    return {.earlier = {frames_[node.ply - 1].arrival,
                        node.ply >= 2 ? frames_[node.ply - 2].arrival : no_arrival},
            .threats = by_rooks | attacked_by(Queen) | king_attacks(board.king(them)),
            .cheaper_threats = {0, by_pawns, by_pawns, by_minors, by_rooks, 0}};
}

/// `best` refuted the position, and the moves `tried` before it did not.
void TreeSearch::learn_from_cutoff(const Node& node, const MoveContext& context, Move best,
                                   const MoveList& tried) {
    MoveHistory& history = experience_.history;
    const bool quiet_best = is_quiet(node.position, best);
    const auto reward = [&](Move move, int change) {
        if (!is_quiet(node.position, move)) {
            history.reward_tactical(node.position, move, change);
        } else if (quiet_best) {
            history.reward_quiet(node.position, move, context, change);
        }
    };
    reward(best, pruning::history_reward(node.depth));
    for (const Move move : tried) {
        reward(move, -pruning::history_reward(node.depth));
    }
    ++frames_[node.ply].cutoffs;
    if (quiet_best) {
        frames_[node.ply].killer = best;
    }
}

void TreeSearch::remember(const Node& node, Window asked, const Best& best) {
    if (budget_.exhausted()) {
        return;
    }
    const Bound unless_refuted = best.move == Move{} ? Bound::Upper : Bound::Exact;
    const Finding finding{.move = best.move,
                          .value = best.value,
                          .evaluation = node.raw_evaluation,
                          .depth = node.depth,
                          .bound = best.value >= asked.beta ? Bound::Lower : unless_refuted,
                          .principal = node.principal};
    table_.store(node.position.key(), node.ply, finding);

    // Only quiet positions correct the evaluation, which is not meant to see captures or checks.
    const bool quiet = !node.in_check && (best.move == Move{} || is_quiet(node.position, best.move));
    if (node.depth > 0 && quiet && finding.corrects(node.evaluation)) {
        experience_.corrections.learn(node.position, best.value - node.evaluation, node.depth);
    }
}

}  // namespace parlor::chess::strong
