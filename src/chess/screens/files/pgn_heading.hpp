#pragma once

#include <optional>
#include <string>

#include "base/result.hpp"
#include "chess/pgn/pgn_error.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

/// What tells one game of a file from the others. Whatever the file leaves unknown is empty.
struct PgnHeading {
    std::string white;
    std::string black;
    /// The event and the date.
    std::string occasion;
    /// Such as "½–½".
    std::string result;
    /// It has no moves and no players.
    bool is_position = false;
    /// Without its tags.
    std::optional<PgnError> error;
};

PgnHeading heading_of(const PgnGame& game);
PgnHeading heading_of(PgnError error);

/// "Line 7: Ke3 is not legal there."
std::string describe(const text::Translator& text, const PgnError& error);

/// What the reader skipped or assumed in `game`, in a few sentences.
std::string warnings_text(const text::Translator& text, const PgnGame& game);

/// "German · K D T L S" for the code "de".
std::string letters_text(const text::Translator& text, std::string_view code);

/// Those of the two that are not empty, with a dot between.
std::string dotted(const std::string& first, const std::string& second);

}  // namespace parlor::chess
