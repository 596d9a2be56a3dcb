#pragma once

#include "chess/pgn/text_source.hpp"
#include "chess/pgn/token.hpp"

namespace parlor::chess::pgn {

/// Reads a result, a glyph, castling, a pass or a filler in any known spelling into `token`.
/// False, and nothing is read, if none comes next.
bool read_spelling(TextSource& source, Token& token);

}  // namespace parlor::chess::pgn
