#pragma once

#include <map>
#include <string>
#include <vector>

#include "chess/learn/script.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess::learn {

/// A few lines of one opening, for one side.
struct Course {
    std::string id;
    Color side = Color::White;
    Words title{};
    Words about{};
    /// Each starts at the usual position, and ends with a move of `side`.
    std::vector<Game> lines{};
    /// Why a move is played, by the position that it leads to.
    std::map<Key, Words> ideas{};
};

Result<std::vector<Course>> read_courses(std::string_view script);

}  // namespace parlor::chess::learn
