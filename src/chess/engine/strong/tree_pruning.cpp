// Pruning, reductions and extensions.

#include "chess/engine/classic/values.hpp"
#include "chess/engine/strong/exchange.hpp"
#include "chess/engine/strong/pruning.hpp"
#include "chess/engine/strong/tree_search.hpp"

namespace parlor::chess::strong {
namespace {

bool gives_direct_check(const Position& position, Move move) {
    const Board& board = position.board();
    const Piece piece{position.side_to_move(), board.type_at(move.from())};
    return contains(attacks(piece, move.to(), board.occupied()), board.king(opposite(piece.color)));
}

}  // namespace

/// A value for a node that is so far outside its window that its moves need not be tried.
std::optional<int> TreeSearch::shortcut(const Node& node) {
    const Window window = node.window;
    if (window.is_open() || node.in_check || is_mate(window.beta)) {
        return std::nullopt;
    }
    const int lead = node.estimate() - window.beta;

    if (node.depth <= pruning::standing_to_depth &&
        lead >= pruning::standing_margin(node.depth, node.improving)) {
        return window.beta + lead / 2;
    }
    if (node.depth <= pruning::razor_to_depth && -lead > pruning::razor_margin(node.depth)) {
        if (const int value = quiesce(node.position, node.ply, window); value <= window.alpha) {
            return value;
        }
    }
    return value_of_passing(node, lead);
}

/// Null-move pruning: if passing reaches beta, assume that a real move does too. It is skipped with only king
/// and pawns, where zugzwang is common.
std::optional<int> TreeSearch::value_of_passing(const Node& node, int lead) {
    const Position& position = node.position;
    if (lead < 0 || node.depth < pruning::pass_from_depth || frames_[node.ply - 1].move == Move{} ||
        classic::officers(position.board(), position.side_to_move()) == 0) {
        return std::nullopt;
    }
    Frame& frame = frames_[node.ply];
    frame.move = {};
    frame.arrival = no_arrival;
    const int value =
        -search(position.pass(), node.ply + 1, node.depth - pruning::pass_reduction(node.depth, lead),
                node.window.flipped(), !node.expects_cutoff);
    if (value < node.window.beta) {
        return std::nullopt;
    }
    return is_mate(value) ? node.window.beta : value;
}

bool TreeSearch::is_futile_capture(const Node& node, Move move) {
    if (node.in_check || node.depth > pruning::futile_capture_to_depth || move.promotion()) {
        return false;
    }
    const int victim = trade_value(*node.position.captured_by(move));
    return node.evaluation + pruning::futile_capture_margin(node.depth, victim) <= node.window.alpha &&
           !gives_direct_check(node.position, move);
}

bool TreeSearch::is_hopeless(const Node& node, const Trial& trial, MovePicker& picker) {
    if (node.depth >= pruning::sacrifice_from_depth && gives_direct_check(node.position, trial.move)) {
        return false;
    }
    if (!trial.quiet) {
        return is_futile_capture(node, trial.move) ||
               !exchange_wins(node.position, trial.move, pruning::exchange_floor(node.depth, false));
    }
    const int less = pruning::late_move_reduction(node.depth, trial.number, true) -
                     trial.history / pruning::history_per_fraction;
    const int depth = std::max(node.depth - less / pruning::one_ply, 0);
    const bool futile = !node.in_check && depth <= pruning::futility_to_depth &&
                        node.evaluation + pruning::futility_margin(depth) <= node.window.alpha;
    if (futile || trial.number > pruning::late_move_count(node.depth, node.improving)) {
        picker.skip_quiet_moves();
        return true;
    }
    return (node.depth <= pruning::history_to_depth && trial.history < pruning::history_floor(node.depth)) ||
           !exchange_wins(node.position, trial.move, pruning::exchange_floor(depth, true));
}

/// Singular extension: searches a node without its hash move. If all others fall short, that move is
/// extended. If another refutes the position too, the node needs no more proof, and its value is returned.
std::optional<int> TreeSearch::test_singular(const Node& node, Trial& trial) {
    const Finding& known = node.known;
    if (trial.move != known.move || node.depth < pruning::singular_from_depth ||
        node.ply >= 2 * root_depth_ || known.bound < Bound::Lower ||
        known.depth < node.depth - pruning::singular_depth_slack || is_mate(known.value)) {
        return std::nullopt;
    }
    const int bar = known.value - pruning::singular_margin(node.depth);
    Node without = node;
    without.depth = (node.depth - 1) / 2;
    without.window = {bar - 1, bar};
    without.excluded = trial.move;
    const int value = search_moves(without).value;
    if (value < bar) {
        trial.extension = !node.window.is_open() && value < bar - pruning::double_extension_margin ? 2 : 1;
    } else if (bar >= node.window.beta) {
        return bar;
    } else if (known.value >= node.window.beta || node.expects_cutoff) {
        trial.extension = -1;
    }
    return std::nullopt;
}

/// Plies to take off a late move.
int TreeSearch::reduction(const Node& node, const Trial& trial) const {
    const int plies = (node.principal ? -1 : 0) + (node.expects_cutoff ? 1 : 0);
    const bool capture_is_best = node.known.move != Move{} && !is_quiet(node.position, node.known.move);
    const bool often_refuted = node.ply > 0 && frames_[node.ply + 1].cutoffs > pruning::many_cutoffs;
    const int fractions = pruning::late_move_reduction(node.depth, trial.number, trial.quiet) +
                          (node.improving ? 0 : pruning::one_ply / 2) +
                          (trial.quiet && capture_is_best ? pruning::behind_capture_reduction : 0) +
                          (often_refuted ? pruning::often_refuted_reduction : 0) -
                          (trial.move == frames_[node.ply].killer ? pruning::one_ply : 0) -
                          trial.history / pruning::history_per_fraction;
    return plies + fractions / pruning::one_ply;
}

/// A much reduced move gets a ply back if the evaluation likes it, and loses another if the evaluation hates
/// it.
void TreeSearch::reconsider_reduction(Node& node) const {
    const Frame& before = frames_[node.ply - 1];
    if (node.in_check || !before.evaluation) {
        return;
    }
    const int gain = -node.evaluation - *before.evaluation;
    if (before.reduction >= pruning::pardon_from_reduction && gain > 0) {
        ++node.depth;
    } else if (before.reduction >= pruning::bad_move_from_reduction && node.depth >= 2 &&
               gain < -pruning::bad_move_margin) {
        --node.depth;
    }
}

}  // namespace parlor::chess::strong
