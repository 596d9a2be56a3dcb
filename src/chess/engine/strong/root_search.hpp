#pragma once

#include <vector>

#include "chess/engine/strong/tree_search.hpp"

namespace parlor::chess::strong {

/// One thread's iterative deepening. All that it is given must outlive it.
class RootSearch {
public:
    /// The position must have a legal move.
    RootSearch(const SearchRequest& request, TranspositionTable& table, Experience& experience,
               SearchBudget& budget);

    /// Deepens until a limit is reached, and gives the best lines, best first.
    std::vector<SearchResult> run(const DepthCallback& on_depth);

private:
    struct Candidate {
        std::vector<Move> line;
        int value = 0;  ///< as last found, if this move has been among the best
        std::uint64_t nodes = 0;
    };

    bool find_line(std::size_t rank, int depth);
    int search_from(std::size_t rank, int depth, Window window);
    bool has_searched_enough(int depth, int depths_unchanged) const;
    std::vector<SearchResult> results(int depth) const;

    const SearchLimits& limits_;
    SearchBudget& budget_;
    TreeSearch tree_;
    std::vector<Candidate> candidates_;  ///< best first
    std::size_t lines_;
};

}  // namespace parlor::chess::strong
