#pragma once

#include <optional>

namespace parlor::wordmonger {

/// What is known of how familiar a word is.
struct Familiarity {
    int letters = 0;
    int scowl_size = 0;
    /// How often the word or its stem was seen in WordNet's tagged texts; none if WordNet lacks it.
    std::optional<int> tag_count;
    /// The SCOWL size of a name with the same spelling.
    std::optional<int> name_size;
};

/// From 10 for an everyday word to 50 for the rarest.
int rate_quality_tenths(const Familiarity& word);

}  // namespace parlor::wordmonger
