#include "chess/engine/strong/root_search.hpp"

#include "base/random.hpp"
#include "chess/engine/strong/pruning.hpp"

namespace parlor::chess::strong {
namespace {

/// The search stops looking for a shorter mate once it is this many plies deeper than the one found.
constexpr int mate_proof_plies = 6;

// With a clock, no new depth is begun after a share of the planned time. The share is larger while the
// best move is new, and while the other moves are hard to refute.
constexpr double settled_time_share = 0.45;
constexpr double share_for_new_move = 0.5;
constexpr double share_for_rivals = 1.0;

/// Captures first, and otherwise in an order drawn from the seed.
std::vector<Move> moves_to_try(const SearchRequest& request) {
    const Position& root = request.position;
    std::vector<Move> moves = allowed_moves(request);
    Random::stream(request.seed, root.key()).shuffle(moves);
    std::ranges::stable_sort(moves, {}, [&](Move move) { return is_quiet(root, move); });
    return moves;
}

}  // namespace

RootSearch::RootSearch(const SearchRequest& request, TranspositionTable& table, Experience& experience,
                       SearchBudget& budget)
    : limits_(request.limits), budget_(budget), tree_(request, table, experience, budget) {
    const Move remembered = table.find(request.position.key(), 0).value_or(Finding()).move;
    for (const Move move : moves_to_try(request)) {
        candidates_.insert(move == remembered ? candidates_.begin() : candidates_.end(), {.line = {move}});
    }
    lines_ = std::clamp<std::size_t>(limits_.lines, 1, candidates_.size());
}

std::vector<SearchResult> RootSearch::run(const DepthCallback& on_depth) {
    std::vector<SearchResult> found = results(0);
    int depths_unchanged = 0;
    for (int depth = 1; depth <= std::clamp(limits_.depth.value_or(max_plies), 1, max_plies); ++depth) {
        std::size_t rank = 0;
        while (rank < lines_ && find_line(rank, depth)) {
            ++rank;
        }
        const Candidate& best = candidates_.front();
        const bool unchanged = best.line.front() == found.front().best_move();
        if (rank < lines_) {
            // A move that beat the last depth's best is better, even if the depth was cut short.
            if (lines_ == 1 && !unchanged) {
                found = results(depth - 1);
            }
            break;
        }
        std::stable_sort(candidates_.begin(), candidates_.begin() + static_cast<std::ptrdiff_t>(lines_),
                         [](const Candidate& a, const Candidate& b) { return a.value > b.value; });
        depths_unchanged = unchanged ? depths_unchanged + 1 : 0;
        found = results(depth);
        if (on_depth) {
            std::ranges::for_each(found, on_depth);
        }
        budget_.enforce();
        if ((limits_.is_enough && limits_.is_enough(found.front())) || budget_.exhausted() ||
            has_searched_enough(depth, depths_unchanged)) {
            break;
        }
    }
    return found;
}

/// Brings the best of the moves from `rank` on to that place. False if the budget ran out.
/// Aspiration search: the window starts narrow, around the last value, and widens on the side that fails.
bool RootSearch::find_line(std::size_t rank, int depth) {
    int margin = depth >= pruning::aspiration_from_depth ? pruning::aspiration_margin : 2 * infinite_value;
    const auto below = [&](int value) { return std::max(value - margin, -infinite_value); };
    const auto above = [&](int value) { return std::min(value + margin, infinite_value); };
    Window window{below(candidates_[rank].value), above(candidates_[rank].value)};
    while (true) {
        const int value = search_from(rank, depth, window);
        if (budget_.exhausted()) {
            return false;
        }
        margin += margin / 2;
        if (value <= window.alpha) {
            window = {below(value), (window.alpha + window.beta) / 2 + 1};
        } else if (value >= window.beta) {
            window.beta = above(value);
        } else {
            return true;
        }
    }
}

int RootSearch::search_from(std::size_t rank, int depth, Window window) {
    const auto first = candidates_.begin() + static_cast<std::ptrdiff_t>(rank);
    int best = -infinite_value;
    for (auto candidate = first; candidate != candidates_.end() && best < window.beta; ++candidate) {
        const std::uint64_t nodes_before = budget_.nodes();
        const int number = static_cast<int>(candidate - first) + 1;
        const int value = tree_.search_root_move(candidate->line.front(), number, depth, window);
        candidate->nodes += budget_.nodes() - nodes_before;
        if (budget_.exhausted()) {
            break;
        }
        best = std::max(best, value);
        if (value > window.alpha) {
            window.alpha = candidate->value = value;
            candidate->line.resize(1);
            candidate->line.insert(candidate->line.end(), tree_.continuation().begin(),
                                   tree_.continuation().end());
            std::rotate(first, candidate, candidate + 1);
        }
    }
    return best;
}

bool RootSearch::has_searched_enough(int depth, int depths_unchanged) const {
    const int value = candidates_[lines_ - 1].value;
    if (limits_.soft_nodes && budget_.nodes() >= *limits_.soft_nodes) {
        return true;
    }
    if (is_mate(value) && is_mate(candidates_.front().value) &&
        depth >= mate_value - std::abs(value) + mate_proof_plies) {
        return true;
    }
    if (!limits_.time || !limits_.overtime) {
        return false;
    }
    const double rivals =
        1 - static_cast<double>(candidates_.front().nodes) / static_cast<double>(budget_.nodes());
    const double share =
        settled_time_share + share_for_new_move / (1 + depths_unchanged) + share_for_rivals * rivals;
    return candidates_.size() == 1 || budget_.elapsed() >= *limits_.time * share;
}

std::vector<SearchResult> RootSearch::results(int depth) const {
    std::vector<SearchResult> lines;
    lines.reserve(lines_);
    for (std::size_t rank = 0; rank < lines_; ++rank) {
        lines.push_back({.line = candidates_[rank].line,
                         .score = to_score(candidates_[rank].value),
                         .depth = depth,
                         .nodes = budget_.nodes(),
                         .elapsed = budget_.elapsed(),
                         .rank = static_cast<int>(rank) + 1});
    }
    return lines;
}

}  // namespace parlor::chess::strong
