// The alpha-beta search. Pruning is in tree_pruning.cpp, and the updating of tables in tree_memory.cpp.

#include "chess/engine/strong/tree_search.hpp"

#include "chess/engine/classic/values.hpp"
#include "chess/engine/strong/exchange.hpp"
#include "chess/engine/strong/pruning.hpp"
#include "chess/rules/status.hpp"

namespace parlor::chess::strong {

TreeSearch::TreeSearch(const SearchRequest& request, TranspositionTable& table, Experience& experience,
                       SearchBudget& budget)
    : root_(request.position),
      table_(table),
      experience_(experience),
      budget_(budget),
      path_(request.history),
      root_place_(path_.size()) {
    path_.resize(root_place_ + frames_.size());
    Node root{root_, 0, 0, {-infinite_value, infinite_value}};
    evaluate(root);
}

int TreeSearch::search_root_move(Move move, int move_number, int depth, Window window) {
    root_depth_ = depth;
    const Node root{.position = root_, .ply = 0, .depth = depth, .window = window, .improving = true};
    return search_trial(root, {move, move_number, is_quiet(root_, move)}, infinite_value);
}

int TreeSearch::search(const Position& position, int ply, int depth, Window window, bool expects_cutoff) {
    if (depth <= 0) {
        return quiesce(position, ply, window);
    }
    Node node{position, ply, std::min(depth, max_plies), window, expects_cutoff};
    if (const auto value = settled_value(node)) {
        return *value;
    }
    evaluate(node);
    frames_[ply + 1].killer = {};
    frames_[ply + 1].cutoffs = 0;
    reconsider_reduction(node);
    if (const auto value = shortcut(node)) {
        return *value;
    }
    if (node.known.move == Move{} && depth >= pruning::unguided_from_depth) {
        --node.depth;
    }
    const Best best = search_moves(node);
    remember(node, window, best);
    return best.value;
}

TreeSearch::Best TreeSearch::search_moves(Node& node) {
    const Position& position = node.position;
    const MoveList moves = position.legal_moves();
    if (moves.empty()) {
        return {node.in_check ? node.ply - mate_value : 0};
    }
    const MoveHistory& history = experience_.history;
    const MoveContext context = context_of(node);
    // Every move is tried along the best line. Otherwise the first depths, which have no history to order
    // moves by, miss that an attacked piece can simply step away.
    const bool may_prune =
        !node.window.is_open() && classic::officers(position.board(), position.side_to_move()) != 0;
    MovePicker picker(position, moves, history, context, node.known.move, frames_[node.ply].killer);
    MoveList tried;
    Best best;
    int number = 0;
    while (const auto move = picker.next()) {
        if (*move == node.excluded) {
            continue;
        }
        Trial trial{*move, ++number, is_quiet(position, *move)};
        trial.history =
            trial.quiet ? history.quiet(position, *move, context) : history.tactical(position, *move);
        if (may_prune && best.value > -slowest_mate_value && is_hopeless(node, trial, picker)) {
            continue;
        }
        if (const auto value = test_singular(node, trial)) {
            return {*value, *move};
        }
        const int value = search_trial(node, trial, best.value);
        if (budget_.exhausted()) {
            return {0};
        }
        if (improve(node, best, *move, value)) {
            learn_from_cutoff(node, context, *move, tried);
            break;
        }
        tried.push_back(*move);
    }
    if (number == 0) {
        best.value = node.excluded == Move{} ? node.evaluation : node.window.alpha;
    }
    return best;
}

/// Principal variation search: the first move gets the full window and depth. Later moves get a null window
/// and may be reduced, and are searched again if they beat alpha.
int TreeSearch::search_trial(const Node& node, const Trial& trial, int best_value) {
    const Position next = enter(node, trial.move);
    const auto look = [&](int depth, Window window, bool expects_cutoff) {
        return -search(next, node.ply + 1, depth, window.flipped(), expects_cutoff);
    };
    const Window window = node.window;
    int depth = node.depth - 1 + trial.extension;
    if (trial.number == 1) {
        return look(depth, window, !window.is_open() && !node.expects_cutoff);
    }
    const int less =
        depth > 1 ? std::clamp(reduction(node, trial) - (next.in_check() ? 1 : 0), 0, depth - 1) : 0;
    frames_[node.ply].reduction = less;
    int value = look(depth - less, window.scout(), less > 0 || !node.expects_cutoff);
    frames_[node.ply].reduction = 0;
    if (less > 0 && value > window.alpha) {
        depth += value > best_value + pruning::surprise_margin ? 1 : 0;
        value = look(depth, window.scout(), !node.expects_cutoff);
    }
    return value > window.alpha && window.is_open() ? look(depth, window, false) : value;
}

/// Plays out captures, promotions and answers to check, so that only quiet positions are evaluated.
int TreeSearch::quiesce(const Position& position, int ply, Window window) {
    Node node{position, ply, 0, window};
    if (const auto value = settled_value(node)) {
        return *value;
    }
    evaluate(node);
    Best best;
    if (!node.in_check) {
        if (classic::officers(position.board(), position.side_to_move()) == 0 && !position.has_legal_move()) {
            return 0;
        }
        best.value = node.estimate();
        node.window.alpha = std::max(window.alpha, best.value);
    }
    if (best.value < window.beta) {
        best = search_captures(node, best);
    }
    remember(node, window, best);
    return best.value;
}

TreeSearch::Best TreeSearch::search_captures(Node& node, Best best) {
    const Position& position = node.position;
    const MoveList moves = node.in_check ? position.legal_moves() : position.tactical_moves();
    if (moves.empty()) {
        return node.in_check ? Best{node.ply - mate_value} : best;
    }
    const MoveContext context = node.in_check ? context_of(node) : MoveContext{};
    const int hope = node.evaluation + pruning::even_exchange_margin;
    MovePicker picker(position, moves, experience_.history, context, node.known.move, {});
    int number = 0;
    while (const auto move = picker.next()) {
        if (best.value > -slowest_mate_value && picker.reached_losing_captures()) {
            break;
        }
        const bool recaptures = move->to() == frames_[node.ply - 1].move.to();
        if (!node.in_check && ++number > pruning::late_capture_count && !recaptures && !move->promotion()) {
            continue;
        }
        if (!node.in_check && hope <= node.window.alpha && !exchange_wins(position, *move, 1)) {
            best.value = std::max(best.value, hope);
            continue;
        }
        const int value = -quiesce(enter(node, *move), node.ply + 1, node.window.flipped());
        if (budget_.exhausted() || improve(node, best, *move, value)) {
            break;
        }
        if (best.value > -slowest_mate_value) {
            picker.skip_quiet_moves();
        }
    }
    return best;
}

/// Counts the node, and gives its value if the rules, the limits or an earlier search already decide it.
std::optional<int> TreeSearch::settled_value(Node& node) {
    const Window window = node.window;
    frames_[node.ply].line.clear();
    if (!budget_.spend_node() || is_drawn(node.position, node.ply)) {
        return 0;
    }
    if (node.ply >= max_plies) {
        return experience_.evaluate(node.position);
    }
    // Mate distance pruning: stop if no mate from here could be shorter than one already found.
    if (node.ply - mate_value >= window.beta || mate_value - node.ply - 1 <= window.alpha) {
        return node.ply - mate_value >= window.beta ? window.beta : window.alpha;
    }
    node.known = table_.find(node.position.key(), node.ply).value_or(Finding());
    node.principal = node.principal || node.known.principal;
    // Keys leave out the fifty-move count, so table entries are not trusted near its limit.
    constexpr int trusted_plies = fifty_move_plies - 10;
    if (!window.is_open() && node.known.depth >= node.depth &&
        node.position.halfmove_clock() < trusted_plies &&
        (node.known.proves_at_least(window.beta) || node.known.proves_at_most(window.alpha))) {
        return node.known.value;
    }
    return std::nullopt;
}

void TreeSearch::evaluate(Node& node) {
    std::optional<int>& noted = frames_[node.ply].evaluation;
    noted.reset();
    if (node.in_check) {
        return;
    }
    const Position& position = node.position;
    node.raw_evaluation =
        node.known.bound != Bound::None ? node.known.evaluation : experience_.evaluate(position);
    // A lead fades as the fifty moves run out, which spurs the leader to make progress.
    constexpr int fading_plies = 2 * fifty_move_plies;
    const int lasting = fading_plies - std::min(position.halfmove_clock(), fifty_move_plies);
    // What was learnt of other positions does not apply to a drawn ending.
    constexpr int most_pieces_in_a_draw = 8;
    constexpr int most_value_in_a_draw = 30;
    const bool is_drawn_ending = std::abs(node.raw_evaluation) <= most_value_in_a_draw &&
                                 count(position.board().occupied()) <= most_pieces_in_a_draw;
    const int correction = is_drawn_ending ? 0 : experience_.corrections.of(position);
    node.evaluation = node.raw_evaluation * lasting / fading_plies + correction;
    noted = node.evaluation;
    for (const int plies_ago : {2, 4}) {
        if (node.ply >= plies_ago && frames_[node.ply - plies_ago].evaluation) {
            node.improving = node.evaluation > *frames_[node.ply - plies_ago].evaluation;
            break;
        }
    }
}

/// Notes a move's value. True if it refutes the position.
bool TreeSearch::improve(Node& node, Best& best, Move move, int value) {
    best.value = std::max(best.value, value);
    if (value <= node.window.alpha) {
        return false;
    }
    best.move = move;
    if (value >= node.window.beta) {
        return true;
    }
    node.window.alpha = value;
    std::vector<Move>& line = frames_[node.ply].line;
    const std::vector<Move>& rest = frames_[node.ply + 1].line;
    line.assign(1, move);
    line.insert(line.end(), rest.begin(), rest.end());
    return false;
}

/// Notes that `move` is the one being searched, and plays it.
Position TreeSearch::enter(const Node& node, Move move) {
    Position next = node.position.play(move);
    table_.prefetch(next.key());
    Frame& frame = frames_[node.ply];
    frame.move = move;
    frame.arrival = arrival(node.position, move);
    path_[root_place_ + node.ply] = node.position.key();
    return next;
}

/// One repetition inside the search counts as a draw, since whoever allowed it once can do so again.
bool TreeSearch::is_drawn(const Position& position, int ply) const {
    if (position.halfmove_clock() >= fifty_move_plies) {
        return status(position) != Status::Checkmate;
    }
    const std::span<const Key> before = std::span(path_).first(root_place_ + ply);
    const int repetitions = count_repetitions(position, before);
    return repetitions >= 2 || (repetitions == 1 && count_repetitions(position, before.last(ply)) == 1) ||
           is_insufficient_material(position.board());
}

}  // namespace parlor::chess::strong
