#pragma once

#include <cstdint>
#include <vector>

#include "wordmonger/lexicon/packed_format.hpp"

// A packed lexicon is quick to search, but holds numbers that follow from the rest, and so compresses badly.
// It is stored and downloaded without them.
namespace parlor::wordmonger {

/// `lexicon` is what `pack_lexicon` wrote.
std::vector<std::uint8_t> shrink_lexicon(packed::Bytes lexicon);

/// The bytes that `shrink_lexicon` was given. From damaged ones it makes some that `PackedLexicon` refuses.
std::vector<std::uint8_t> expand_lexicon(packed::Bytes shrunk);

}  // namespace parlor::wordmonger
