#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "chess/pgn/pgn_game.hpp"

namespace parlor::chess {

inline constexpr std::uint64_t max_pgn_file_bytes = 2ULL << 30U;
inline constexpr std::uint64_t max_pgn_game_bytes = 4ULL << 20U;
inline constexpr int max_pgn_plies = 20'000;  ///< variations included
inline constexpr int max_pgn_variation_depth = 256;

/// Why a game cannot be read. An interface translates `kind`; `message` is English.
struct PgnError {
    enum class Kind {
        BadPosition,  ///< `subject` is the FEN
        IllegalMove,  ///< `subject` is the move, as for the next three
        AmbiguousMove,
        NotAMove,
        NullMove,
        Language,      ///< the moves can be read in several; `subject` is their codes, with spaces between
        Variant,       ///< `subject` is its name
        Unterminated,  ///< `subject` is the bracket left open: "{", "(" or "["
        TooLarge,      ///< `subject` is the limit, such as "4 MiB"
        Unreadable,    ///< the input fails, or has no game at all
    };

    Kind kind = Kind::Unreadable;
    int line = 1;
    std::string subject;
    std::string message;       ///< "line 14: ..."
    std::vector<PgnTag> tags;  ///< of the game, to tell which it is

    bool operator==(const PgnError&) const = default;
};

}  // namespace parlor::chess
