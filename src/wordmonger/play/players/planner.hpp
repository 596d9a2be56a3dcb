#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wordmonger/rules/command.hpp"
#include "wordmonger/rules/tiles/board.hpp"

namespace parlor::wordmonger {

/// A word, and where it is to be built.
struct Goal {
    std::string word;
    Cell from;
    /// One of `directions`.
    Cell direction;

    Cell cell(int place) const { return from + direction * place; }
    SubmitWord submit() const { return {from, cell(static_cast<int>(word.size()) - 1)}; }
};

/// Slides that build the goal: none if it is readable already, and nothing if no way is found. Letters that
/// are in place stay there, and each of the others comes by the fewest slides. No slide moves a cracked tile
/// or passes an empty cell, so nothing breaks or falls. The plan is short, but not always the shortest.
std::optional<std::vector<SlideTile>> plan_word(Board board, const Goal& goal);

}  // namespace parlor::wordmonger
