#pragma once

#include <optional>

#include "chess/engine/search.hpp"
#include "chess/engine/search_budget.hpp"

namespace parlor::chess {

/// The moves that the attacker may use. Checks alone reach much further for the same nodes.
enum class Attack { AnyMove, ChecksOnly };

/// The shortest forced mate of at most `moves` moves, against the longest defence. It prunes nothing else, so
/// unless `budget` runs out, finding none proves that there is none.
std::optional<SearchResult> find_mate(const SearchRequest& request, int moves, SearchBudget& budget,
                                      Attack attack = Attack::AnyMove);

}  // namespace parlor::chess
