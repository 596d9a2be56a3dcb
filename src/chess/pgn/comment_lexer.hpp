#pragma once

#include "chess/pgn/text_source.hpp"
#include "chess/pgn/token.hpp"

namespace parlor::chess::pgn {

/// Reads the comment, closed or not, that starts with the '{' or ';' that comes next.
void read_comment(TextSource& source, Token& token);

}  // namespace parlor::chess::pgn
