#pragma once

#include "chess/engine/strong/evaluation/structure_cache.hpp"
#include "chess/engine/strong/evaluation/terms.hpp"

namespace parlor::chess::strong {

/// Judges quiet positions by the terms alone. It caches pawn structures, so each thread has its own.
class Evaluator {
public:
    /// For the side to move, within `max_evaluation`.
    int operator()(const Position& position);

private:
    static int evaluate(Evaluator& self, const Position& position);

    StructureCache<Weight, 13> structures_;
};

}  // namespace parlor::chess::strong
