#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "wordmonger/lexicon/dictionary.hpp"

namespace parlor::wordmonger {

/// The parts of speech that WordNet covers.
inline constexpr std::array parts_of_speech{PartOfSpeech::Noun, PartOfSpeech::Verb, PartOfSpeech::Adjective,
                                            PartOfSpeech::Adverb};

/// The forms that English spelling rules give `stem`, whether or not anyone uses them:
/// the verb *hop* gives *hops, hopped, hopping*, and never *hoped*.
std::vector<std::string> regular_forms(std::string_view stem, PartOfSpeech part);

/// Every spelling of which `word` is one of the `regular_forms`, whether or not it is a word.
std::vector<std::string> regular_stems(std::string_view word, PartOfSpeech part);

}  // namespace parlor::wordmonger
