#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chess/rules/game.hpp"

namespace parlor::chess {

struct PgnTag {
    std::string name;
    std::string value;

    bool operator==(const PgnTag&) const = default;
};

struct PgnVariation;

/// What follows one move.
struct PgnNote {
    std::vector<int> nags;                 ///< glyphs by number: 1 is "!", 2 "?", 4 "??", 6 "?!"
    std::vector<std::string> comments;     ///< each on one line, with single spaces
    std::vector<PgnVariation> variations;  ///< played instead of the move

    bool operator==(const PgnNote&) const = default;
};

/// By the number of plies played: `notes[1]` follows the first move. `notes[0]` has only comments.
using PgnNotes = std::map<std::size_t, PgnNote>;

struct PgnVariation {
    std::vector<Move> moves;  ///< legal, or `null_move`
    PgnNotes notes;
    std::vector<std::string> comments_after;  ///< those that follow the closing bracket

    bool operator==(const PgnVariation&) const = default;
};

/// What was skipped or assumed. An interface translates `kind`; `message` is English.
struct PgnWarning {
    enum class Kind {
        Encoding,   ///< `subject` is the one that was detected
        Letters,    ///< `subject` is the code of their language
        PawnMove,   ///< `subject` is a move, such as "Pf3", that could be a piece's in another language
        Variation,  ///< left out; `subject` is the move in it that cannot be played
        Award,      ///< `subject` is the result as it was given
        Chess960,   ///< taken from the castling rights
    };

    Kind kind = Kind::Encoding;
    int line = 1;
    std::string subject;
    std::string message;  ///< "line 14: ..."

    bool operator==(const PgnWarning&) const = default;
};

/// A game with all that PGN says about it. Text is UTF-8.
struct PgnGame {
    std::vector<PgnTag> tags;
    Game game;                 ///< the main line
    std::string result = "*";  ///< or "1-0", "0-1", "1/2-1/2"
    PgnNotes notes;
    /// A result outside those four, such as "1/2-0" or the "+/-" of a forfeit.
    std::string award;
    std::vector<PgnWarning> warnings;

    /// Empty if there is no such tag. The name's letter case does not matter.
    std::string_view tag(std::string_view name) const;

    bool operator==(const PgnGame&) const = default;
};

/// The result that mate or stalemate forces, if the game ends in one. Other draws may go unclaimed.
std::optional<std::string_view> forced_result(const Game& game);

}  // namespace parlor::chess
