#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "wordmonger/lexicon/lexicon.hpp"

namespace parlor::wordmonger {

using WordSet = std::set<std::string, std::less<>>;
using WordTable = std::map<std::string, WordInfo, std::less<>>;

/// The bytes that `PackedLexicon::load` reads; the same input always gives the same bytes.
/// Fails on a malformed word, a bonus word that is not in `words`, or more than the format can hold.
Result<std::vector<std::uint8_t>> pack_lexicon(const WordTable& words, const WordSet& bonus_words);

}  // namespace parlor::wordmonger
