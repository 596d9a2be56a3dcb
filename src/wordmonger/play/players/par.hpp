#pragma once

#include <cstdint>

#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

/// A score to aim for on the daily board with this seed: a quarter of the way from the casual player's median
/// on it to the expert's, to the nearest ten. It is the same everywhere.
int daily_par(std::uint64_t seed, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
