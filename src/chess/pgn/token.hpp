#pragma once

#include <string>
#include <string_view>

#include "chess/pgn/pgn_bookmark.hpp"

namespace parlor::chess::pgn {

struct Token {
    enum class Kind {
        End,
        Tag,
        UnclosedTag,
        Comment,
        UnclosedComment,
        Open,
        Close,
        MoveNumber,
        Glyph,
        Result,
        Word,   ///< a move, or anything unknown
        Filler  ///< says nothing that the moves do not, like "+" and "e.p."
    };

    Kind kind = Kind::End;
    std::string text;  ///< a word, a comment, a tag's value, or a result in its standard spelling
    std::string name;  ///< of a tag
    int number = 0;    ///< of a move or a glyph
    /// The result outside PGN's four that it is, or may be: "0-0" is also castling, and "+/-" a glyph.
    std::string_view award;
    PgnBookmark start;
    bool follows_blank_line = false;
    bool follows_fence = false;  ///< markup that starts or ends a block, such as "[/pgn]"
};

}  // namespace parlor::chess::pgn
