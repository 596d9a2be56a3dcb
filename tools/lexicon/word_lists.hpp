#pragma once

#include <filesystem>

#include "base/result.hpp"
#include "tools/lexicon/scowl.hpp"
#include "wordmonger/lexicon/dictionary.hpp"
#include "wordmonger/lexicon/pack.hpp"

namespace parlor::wordmonger {

/// The project's own corrections and choices for edition 1.
struct WordLists {
    /// Words that SCOWL lacks or misfiles, with the size that they deserve.
    ScowlSizes added;
    /// Entries of SCOWL that are not words.
    WordSet removed;
    /// Words that may be played but are never offered, nor are their inflections.
    WordSet blocked;
    WordSet bonus;
    /// Definitions that replace WordNet's, or fill its gaps.
    DefinitionTable definitions;
};

/// Reads `add.txt`, `remove.txt`, `block.txt` and `bonus.txt`: words between blanks, and comments from `#`.
/// A line of `add.txt` starts with the size of its words. A line of `definitions.txt` is
/// `base,form... part gloss`. Errors name the file and line.
Result<WordLists> read_word_lists(const std::filesystem::path& folder);

}  // namespace parlor::wordmonger
