#pragma once

#include "chess/pgn/text_source.hpp"
#include "chess/pgn/token.hpp"

namespace parlor::chess::pgn {

/// The next token that is not a filler. Any text is some token, so this cannot fail.
Token read_token(TextSource& source);

/// What `read_token` would give.
Token peek_token(TextSource& source);

/// Passes over any amount of text, up to the next tag.
void skip_to_tag(TextSource& source);

}  // namespace parlor::chess::pgn
