#pragma once

#include <array>
#include <optional>
#include <vector>

#include "chess/engine/classic/evaluation.hpp"
#include "chess/engine/classic/ordering.hpp"
#include "chess/engine/search.hpp"
#include "chess/engine/search_budget.hpp"

namespace parlor::chess::classic {

/// Iterative-deepening negascout with quiescence and null move, for one request.
/// The request and the budget must outlive it.
class Search {
public:
    Search(const SearchRequest& request, SearchBudget& budget);

    /// Goes on from the last finished depth until `depth` plies, a proven mate or the end of the budget.
    /// Nothing if there is no legal move.
    std::optional<SearchResult> deepen_to(int depth, const DepthCallback& on_depth = {});

private:
    struct RootMove {
        Move move;
        int lot;  ///< drawn from the seed; of two moves with equal scores, the lower lot is played
    };

    /// The scores that still matter: above `alpha` and below `beta`.
    struct Window {
        int alpha;
        int beta;

        Window flipped() const { return {-beta, -alpha}; }
    };

    bool search_root(int depth);
    int search_move(const Position& position, Move move, int depth, int ply, Window window,
                    bool expected_best);
    int negascout(const Position& position, int depth, int ply, Window window);
    int quiesce(const Position& position, int ply, Window window);
    bool passing_refutes(const Position& position, int depth, int ply, int beta);
    bool is_drawn(const Position& position, int ply) const;
    void extend_line(int ply, Move move);

    const Position& root_;
    SearchBudget& budget_;
    Evaluator evaluate_;
    MoveOrdering ordering_;
    std::vector<RootMove> root_moves_;
    std::vector<Key> path_;  ///< the game's positions, then those above the present node
    std::array<std::vector<Move>, max_plies + 1> lines_;  ///< the best play found from each ply
    bool just_passed_ = false;
    int best_value_ = 0;
    SearchResult result_;
};

}  // namespace parlor::chess::classic
