#include "chess/engine/classic/search.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "base/random.hpp"
#include "chess/rules/status.hpp"

namespace parlor::chess::classic {
namespace {

constexpr int infinite_value = mate_value + 1;
constexpr int null_move_reduction_plies = 2;

int plies_to_mate(int value) {
    return mate_value - std::abs(value);
}

Score to_score(int value) {
    Score score{.centipawns = value * 100 / pawn_value};
    if (std::abs(value) >= slowest_mate_value) {
        const int moves = (plies_to_mate(value) + 1) / 2;
        score.mate_in = value > 0 ? moves : -moves;
    }
    return score;
}

/// The value of having no legal move.
int terminal_value(bool in_check, int ply) {
    return in_check ? ply - mate_value : 0;
}

}  // namespace

Search::Search(const SearchRequest& request, SearchBudget& budget)
    : root_(request.position), budget_(budget), evaluate_(root_), path_(request.history) {
    std::vector<Move> moves = allowed_moves(request);
    Random::stream(request.seed, root_.key()).shuffle(moves);
    for (const Move move : moves) {
        root_moves_.push_back({move, static_cast<int>(root_moves_.size())});
    }
    std::ranges::stable_sort(root_moves_, std::greater{},
                             [&](const RootMove& root) { return ordering_.priority(root_, root.move, 0); });
}

std::optional<SearchResult> Search::deepen_to(int depth, const DepthCallback& on_depth) {
    if (root_moves_.empty()) {
        return std::nullopt;
    }
    if (result_.line.empty()) {
        result_.line = {root_moves_.front().move};
    }
    while (result_.depth < std::clamp(depth, 1, max_plies) && plies_to_mate(best_value_) > result_.depth) {
        const bool finished = search_root(result_.depth + 1);
        result_.nodes = budget_.nodes();
        result_.elapsed = budget_.elapsed();
        if (!finished) {
            break;
        }
        ++result_.depth;
        result_.line = lines_[0];
        result_.score = to_score(best_value_);
        if (on_depth) {
            on_depth(result_);
        }
        budget_.enforce();
    }
    return result_;
}

/// False if the budget ran out. The best move goes to the front, where the next depth starts.
bool Search::search_root(int depth) {
    int best = -infinite_value;
    for (auto candidate = root_moves_.begin(); candidate != root_moves_.end(); ++candidate) {
        const bool is_first = candidate == root_moves_.begin();
        const int to_beat = candidate->lot < root_moves_.front().lot ? best - 1 : best;
        const int value = search_move(root_, candidate->move, depth, 0, {to_beat, infinite_value}, is_first);
        if (budget_.exhausted()) {
            return false;
        }
        if (value > to_beat) {
            best = value;
            extend_line(0, candidate->move);
            std::rotate(root_moves_.begin(), candidate, candidate + 1);
        }
    }
    best_value_ = best;
    return true;
}

/// A move that is not expected to be best gets a null window, and the full one only if it beats alpha.
int Search::search_move(const Position& position, Move move, int depth, int ply, Window window,
                        bool expected_best) {
    const Position next = position.play(move);
    const Window scout{window.alpha, expected_best ? window.beta : window.alpha + 1};
    path_.push_back(position.key());
    int value = -negascout(next, depth - 1, ply + 1, scout.flipped());
    if (value >= scout.beta && value < window.beta) {
        value = -negascout(next, depth - 1, ply + 1, window.flipped());
    }
    path_.pop_back();
    return value;
}

int Search::negascout(const Position& position, int depth, int ply, Window window) {
    const bool may_pass = !std::exchange(just_passed_, false);
    lines_[ply].clear();
    if (is_drawn(position, ply)) {
        return 0;
    }
    if (depth <= 0) {
        return quiesce(position, ply, window);
    }
    if (!budget_.spend_node()) {
        return 0;
    }
    const MoveList moves = position.legal_moves();
    if (moves.empty()) {
        return terminal_value(position.in_check(), ply);
    }
    const bool is_scout = window.beta == window.alpha + 1;
    if (is_scout && may_pass && passing_refutes(position, depth, ply, window.beta)) {
        return window.beta;
    }

    const bool follows_line = !is_scout && std::cmp_less(ply, result_.line.size());
    MovePicker picker(position, moves, ordering_, ply, follows_line ? result_.line[ply] : Move{});
    int best = -infinite_value;
    while (const auto move = picker.next()) {
        const int value = search_move(position, *move, depth, ply, window, best == -infinite_value);
        best = std::max(best, value);
        if (value >= window.beta || budget_.exhausted()) {
            ordering_.record_cutoff(position, *move, ply, depth);
            break;
        }
        if (value > window.alpha) {
            window.alpha = value;
            extend_line(ply, *move);
        }
    }
    return best;
}

/// Plays out captures, promotions and answers to check, so that only quiet positions are evaluated.
int Search::quiesce(const Position& position, int ply, Window window) {
    if (!budget_.spend_node() || is_insufficient_material(position.board())) {
        return 0;
    }
    const bool in_check = position.in_check();
    if (!position.has_legal_move()) {
        return terminal_value(in_check, ply);
    }
    if (ply >= max_plies) {
        return evaluate_(position);
    }
    int best = in_check ? -infinite_value : evaluate_(position);
    if (best >= window.beta) {
        return best;
    }
    MovePicker picker(position, in_check ? position.legal_moves() : position.tactical_moves(), ordering_,
                      ply);
    if (!in_check) {
        picker.drop_losing_moves();
    }
    while (const auto move = picker.next()) {
        window.alpha = std::max(window.alpha, best);
        best = std::max(best, -quiesce(position.play(*move), ply + 1, window.flipped()));
        if (best >= window.beta || budget_.exhausted()) {
            break;
        }
    }
    return best;
}

/// Null-move pruning: if passing reaches beta, assume that a real move does too. It is skipped with only king
/// and pawns, where zugzwang is common.
bool Search::passing_refutes(const Position& position, int depth, int ply, int beta) {
    if (depth <= null_move_reduction_plies || std::abs(beta) >= slowest_mate_value ||
        officers(position.board(), position.side_to_move()) == 0 || position.in_check() ||
        evaluate_(position) < beta) {
        return false;
    }
    just_passed_ = true;
    const Window scout{beta - 1, beta};
    return -negascout(position.pass(), depth - 1 - null_move_reduction_plies, ply + 1, scout.flipped()) >=
           beta;
}

/// One repetition inside the search counts as a draw, since whoever allowed it once can do so again.
bool Search::is_drawn(const Position& position, int ply) const {
    if (position.halfmove_clock() >= fifty_move_plies) {
        return status(position) != Status::Checkmate;
    }
    const std::span<const Key> searched = std::span(path_).last(std::min<std::size_t>(ply, path_.size()));
    return count_repetitions(position, searched) >= 1 || count_repetitions(position, path_) >= 2 ||
           is_insufficient_material(position.board());
}

void Search::extend_line(int ply, Move move) {
    lines_[ply].assign(1, move);
    lines_[ply].insert(lines_[ply].end(), lines_[ply + 1].begin(), lines_[ply + 1].end());
}

}  // namespace parlor::chess::classic
