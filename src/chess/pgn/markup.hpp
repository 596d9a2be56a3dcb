#pragma once

// What forums, chats and web pages wrap a game in.

#include "chess/pgn/text_source.hpp"

namespace parlor::chess::pgn {

enum class Markup {
    None,
    Inline,  ///< such as "<b>", or the ">" of a quoted line
    Fence,   ///< starts or ends a block: "[pgn]", "</pre>" or backticks
};

constexpr bool may_start_markup(char32_t character) {
    return character == '`' || character == '<' || character == '>' || character == '[';
}

/// Passes over the markup that comes next, if any does.
Markup skip_markup(TextSource& source);

}  // namespace parlor::chess::pgn
