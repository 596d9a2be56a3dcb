#pragma once

#include <cstdint>
#include <span>

#include "wordmonger/lexicon/dictionary.hpp"
#include "wordmonger/lexicon/packed_lexicon.hpp"

namespace parlor::wordmonger {

/// The latest edition, which new runs use. It is constant data inside the program; the first call validates
/// it.
const PackedLexicon& english_lexicon();

/// The bytes behind `english_lexicon`. The builder generates this function's definition.
std::span<const std::uint8_t> english_lexicon_bytes();

/// The definitions of its words, also constant data inside the program. A browser has none until it has
/// fetched them.
Dictionary english_dictionary();

/// The bytes behind `english_dictionary`, generated likewise.
std::span<const std::uint8_t> english_dictionary_bytes();

}  // namespace parlor::wordmonger
