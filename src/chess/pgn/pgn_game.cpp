#include "chess/pgn/pgn_game.hpp"

#include <algorithm>

#include "chess/notation/text.hpp"

namespace parlor::chess {

std::string_view PgnGame::tag(std::string_view name) const {
    const auto found =
        std::ranges::find_if(tags, [&](const PgnTag& each) { return equal_ignoring_case(each.name, name); });
    return found == tags.end() ? std::string_view() : found->value;
}

}  // namespace parlor::chess
