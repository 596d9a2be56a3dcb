#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "wordmonger/lexicon/language.hpp"
#include "wordmonger/rules/journey/plan.hpp"

namespace parlor::wordmonger {

/// Everyday words that belong to a place, as tiles.
std::vector<std::string_view> words_of(Place place, WordLanguage language);

/// Those that the board with this number and seed asks for. None unless that is its aim.
std::vector<std::string_view> themed_words(int board, std::uint64_t seed, WordLanguage language);

}  // namespace parlor::wordmonger
