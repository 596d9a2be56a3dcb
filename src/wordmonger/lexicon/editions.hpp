#pragma once

#include <span>

#include "wordmonger/lexicon/dictionary.hpp"
#include "wordmonger/lexicon/packed_lexicon.hpp"

namespace parlor::wordmonger {

/// A released lexicon. Its words never change and it stays in the program, so that its replays still play.
struct Edition {
    int number;
    /// Functions, so that only the editions in use are loaded.
    const PackedLexicon& (*lexicon)();
    Dictionary (*dictionary)();
};

/// Oldest first. Edition 1 is that of release 0.1.0.
std::span<const Edition> editions();

/// Null if this release has no such edition.
const Edition* find_edition(int number);

}  // namespace parlor::wordmonger
