#pragma once

#include <string>

namespace parlor::wordmonger {

/// Why a replay cannot be played. An interface translates `kind`; `message` is English.
struct ReplayError {
    enum class Kind {
        Unreadable,
        TooLarge,
        /// Its file's format is that of a later release.
        NewerFormat,
        /// This release lacks its version of the rules.
        OtherRules,
        /// This release lacks its lexicon.
        OtherLexicon,
        WrongScore,
    };

    Kind kind = Kind::Unreadable;
    std::string message;
};

}  // namespace parlor::wordmonger
