#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess {

/// One entry of an opening book.
struct BookLine {
    int weight = 0;               ///< how often it is played; 0 if it only names a position
    std::string name;             ///< "Family" or "Family: Variation"
    Game game;                    ///< from the standard start
    std::size_t named_plies = 0;  ///< the name belongs to the position after this many moves
};

/// Reads the format that book.txt describes. An error names its line.
Result<std::vector<BookLine>> parse_book_lines(std::string_view text);

}  // namespace parlor::chess
