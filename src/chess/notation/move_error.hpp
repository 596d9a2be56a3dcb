#pragma once

#include <string>

namespace parlor::chess {

/// Why a text is not a move. An interface translates `kind`; `message` is English and quotes the text.
struct MoveError {
    enum class Kind {
        Malformed,         ///< not a move in any notation
        Illegal,           ///< no such piece can go there
        KingInCheck,       ///< illegal only because of check
        Ambiguous,         ///< several pieces fit
        MissingPromotion,  ///< a pawn reaches the last rank and no piece is named
        NullMove,          ///< a pass, such as "--"
    };

    Kind kind;
    std::string message;

    bool operator==(const MoveError&) const = default;
};

}  // namespace parlor::chess
