#pragma once

#include <atomic>
#include <functional>

#include "chess/engine/search.hpp"

namespace parlor::chess::coach {

using Search = std::function<SearchResult(const SearchRequest&)>;

/// What `search` finds, unless it has overlooked a mate by checks alone, for either side. The strong search
/// prunes the sacrifices in such mates, as in the smothered mate, which are the first that players learn.
/// The request must have a node limit and list its root moves. `search` may be asked twice.
SearchResult search_minding_checks(const SearchRequest& request, const Search& search,
                                   const std::atomic<bool>& stop);

}  // namespace parlor::chess::coach
