#include "chess/engine/mate_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "chess/engine/strong/values.hpp"
#include "chess/rules/status.hpp"

namespace parlor::chess {
namespace {

constexpr int longest_mate_moves = strong::max_plies / 2;

std::size_t table_size(int moves, Attack attack) {
    return std::size_t{1} << std::clamp(attack == Attack::AnyMove ? 4 * moves : moves + 3, 4, 21);
}

class MateSearch {
public:
    MateSearch(const SearchRequest& request, int moves, SearchBudget& budget, Attack attack)
        : budget_(budget), attack_(attack), known_(table_size(moves, attack)) {
        for (const Key key : request.history) {
            if (std::ranges::count(request.history, key) > 1) {
                stood_twice_.push_back(key);
            }
        }
    }

    /// The first of `choices` that mates within `moves`.
    std::optional<Move> mating_move(const Position& position, std::span<const Move> choices, int moves) {
        // Forcing moves are tried first: checks, and then those that leave the fewest replies.
        std::vector<std::pair<int, Move>> ordered;
        for (const Move move : choices) {
            const Position next = position.play(move);
            if (!budget_.spend_node()) {
                return std::nullopt;
            }
            if (next.in_check() && !next.has_legal_move()) {
                return move;
            }
            if (moves > 1 && (attack_ == Attack::AnyMove || next.in_check()) && !is_drawn(next)) {
                ordered.emplace_back(next.in_check() ? 0 : 1 + std::ssize(next.legal_moves()), move);
            }
        }
        std::ranges::stable_sort(ordered, {}, &std::pair<int, Move>::first);
        for (const auto& [replies, move] : ordered) {
            if (is_lost(position.play(move), moves - 1)) {
                return move;
            }
        }
        return std::nullopt;
    }

    /// Best play for both sides after `first`, which mates in exactly `moves`.
    std::vector<Move> line_from(Position position, Move first, int moves) {
        std::vector<Move> line{first};
        for (position = position.play(first); --moves > 0;) {
            const MoveList replies = position.legal_moves();
            const auto longest = std::ranges::find_if(
                replies, [&](Move reply) { return !can_mate(position.play(reply), moves - 1); });
            if (longest == replies.end()) {
                break;
            }
            position = position.play(*longest);
            const auto next = mating_move(position, position.legal_moves(), moves);
            if (!next) {
                break;  // the budget has run out
            }
            line.insert(line.end(), {*longest, *next});
            position = position.play(*next);
        }
        return line;
    }

private:
    /// Of a position with the attacker to move.
    struct Known {
        Key key = 0;
        int fails_within = 0;
        int mates_within = longest_mate_moves + 1;
    };

    /// A shortest mate repeats no position of its own, so only the game's can stand a third time.
    bool is_drawn(const Position& position) const {
        return position.halfmove_clock() >= fifty_move_plies ||
               std::ranges::find(stood_twice_, position.key()) != stood_twice_.end();
    }

    bool can_mate(const Position& position, int moves) {
        if (moves == 0 || is_drawn(position) || budget_.exhausted()) {
            return false;
        }
        // Keys leave out the fifty-move count.
        const bool trusts_keys = position.halfmove_clock() + 2 * moves < fifty_move_plies;
        Known& known = known_[position.key() % known_.size()];
        if (trusts_keys && known.key == position.key() &&
            (moves <= known.fails_within || moves >= known.mates_within)) {
            return moves >= known.mates_within;
        }
        const bool mates = mating_move(position, position.legal_moves(), moves).has_value();
        if (trusts_keys) {
            known = known.key == position.key() ? known : Known{position.key()};
            (mates ? known.mates_within : known.fails_within) = moves;
        }
        return mates;
    }

    /// Whether the defender, who is to move and not yet mated, is mated within `moves` whatever they do.
    bool is_lost(const Position& position, int moves) {
        const MoveList replies = position.legal_moves();
        Move& refutation = refutations_[moves];
        const auto escapes = [&](Move reply) { return !can_mate(position.play(reply), moves); };
        const Move tried = refutation;
        if (replies.empty() || (replies.contains(tried) && escapes(tried))) {
            return false;
        }
        const auto escape =
            std::ranges::find_if(replies, [&](Move reply) { return reply != tried && escapes(reply); });
        if (escape != replies.end()) {
            refutation = *escape;
        }
        return escape == replies.end();
    }

    SearchBudget& budget_;
    Attack attack_;
    std::vector<Known> known_;
    std::vector<Key> stood_twice_;
    /// By the moves left, the defence that last worked. It usually works again.
    std::array<Move, longest_mate_moves + 1> refutations_{};
};

}  // namespace

std::optional<SearchResult> find_mate(const SearchRequest& request, int moves, SearchBudget& budget,
                                      Attack attack) {
    MateSearch search(request, moves, budget, attack);
    const std::vector<Move> choices = allowed_moves(request);
    for (int within = 1; within <= std::min(moves, longest_mate_moves) && !budget.exhausted(); ++within) {
        if (const auto first = search.mating_move(request.position, choices, within)) {
            const int plies = 2 * within - 1;
            return SearchResult{.line = search.line_from(request.position, *first, within),
                                .score = strong::to_score(strong::mate_value - plies),
                                .depth = plies,
                                .nodes = budget.nodes(),
                                .elapsed = budget.elapsed()};
        }
    }
    return std::nullopt;
}

}  // namespace parlor::chess
