#pragma once

#include "chess/pgn/text_source.hpp"
#include "chess/pgn/token.hpp"

namespace parlor::chess::pgn {

/// The next token that is not a filler. Unknown text becomes a `Word`, so this cannot fail.
Token read_token(TextSource& source);

/// The token that `read_token` would return, without consuming it.
Token peek_token(TextSource& source);

/// Passes over any amount of text, up to the next tag.
void skip_to_tag(TextSource& source);

}  // namespace parlor::chess::pgn
