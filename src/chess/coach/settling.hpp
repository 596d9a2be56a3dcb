#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "chess/coach/evaluation.hpp"
#include "chess/engine/search.hpp"

namespace parlor::chess::coach {

/// Follows one search from depth to depth, and gives it longer the more its value moves. A value that still
/// moves is many times likelier to be far wrong than one that has settled.
class Settling {
public:
    /// `nodes` is what an ordinary position gets. Values far below `to_beat` are all the same to the caller.
    Settling(const Position& position, std::uint64_t nodes, std::optional<Evaluation> to_beat = {});

    /// Call it with each depth's result. True once the search has had its due.
    bool is_enough(const SearchResult& depth);

    /// No search should run past this, even in the middle of a depth.
    std::uint64_t most_nodes() const;

    /// The search's final score, drawn towards those of the depths before. A mate or a draw stays as it is.
    Score steadied(Score score) const;

private:
    Position position_;
    std::uint64_t nodes_;
    double least_chance_;
    std::vector<int> centipawns_;
    /// In points of Win%, for the side to move.
    std::vector<double> chances_;
};

}  // namespace parlor::chess::coach
