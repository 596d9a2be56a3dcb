#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "chess/notation/text.hpp"

namespace parlor::chess {

inline constexpr std::array<std::string_view, 4> game_file_suffixes{"pgn", "fen", "epd", "txt"};

/// Whether a member of an archive may hold games. `path` is empty if it is unknown.
inline bool is_game_file(std::string_view path) {
    const std::string name = lowered(path.substr(path.find_last_of("/\\") + 1));
    const std::string suffix = name.substr(name.rfind('.') + 1);
    // macOS adds a hidden file beside each one.
    return path.empty() || (!name.starts_with("._") &&
                            std::ranges::find(game_file_suffixes, suffix) != game_file_suffixes.end());
}

}  // namespace parlor::chess
