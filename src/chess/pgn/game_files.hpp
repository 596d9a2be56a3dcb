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
    const std::size_t dot = name.rfind('.');
    if (dot == std::string::npos) {
        return path.empty() || !name.empty();
    }
    // macOS adds a hidden file beside each one.
    return !name.starts_with("._") &&
           std::ranges::find(game_file_suffixes, name.substr(dot + 1)) != game_file_suffixes.end();
}

}  // namespace parlor::chess
