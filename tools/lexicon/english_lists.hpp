#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "tools/lexicon/list_file.hpp"
#include "tools/lexicon/scowl.hpp"

namespace parlor::wordmonger {

/// What edition 2 of the English lexicon adds to edition 1. docs/development/lexicon.md describes the files.
struct EnglishLists {
    ScowlSizes added;
    /// Of two lines for one word, the earlier counts.
    std::vector<ListedDefinition> definitions;
    std::map<std::string, int, std::less<>> usage;
    WordSet everyday;
    WordSet offensive;
    WordSet blocked;
    WordSet abbreviations;
    /// Words that only look as if they were made from another.
    WordSet not_derived;
};

Result<EnglishLists> read_english_lists(const std::filesystem::path& folder);

}  // namespace parlor::wordmonger
