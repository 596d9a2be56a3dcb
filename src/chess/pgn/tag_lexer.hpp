#pragma once

#include "chess/pgn/text_source.hpp"
#include "chess/pgn/token.hpp"

namespace parlor::chess::pgn {

/// Whether a tag comes next: '[', a name and a quote. Familiar names need no quote. Consumes nothing.
bool is_at_tag(TextSource& source);

/// Reads a tag, closed or not, into `token`. False, and nothing is read, if none comes next.
bool read_tag(TextSource& source, Token& token);

}  // namespace parlor::chess::pgn
