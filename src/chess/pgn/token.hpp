#pragma once

#include <string>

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
    PgnBookmark start;
    bool follows_blank_line = false;
};

}  // namespace parlor::chess::pgn
