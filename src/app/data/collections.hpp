#pragma once

// Every collection that Parlor keeps, with how its values are read and how an import merges them.

#include <vector>

#include "store/collection.hpp"

namespace parlor::data {

storage::Collections collections();

/// Each game's part of `collections`.
std::vector<storage::Collection> chess_collections();
std::vector<storage::Collection> wordmonger_collections();

}  // namespace parlor::data
