#include "chess/pgn/pgn_game.hpp"

#include <algorithm>

#include "chess/notation/text.hpp"

namespace parlor::chess {

std::string_view PgnGame::tag(std::string_view name) const {
    const auto found =
        std::ranges::find_if(tags, [&](const PgnTag& each) { return equal_ignoring_case(each.name, name); });
    return found == tags.end() ? std::string_view() : found->value;
}

std::optional<std::string_view> forced_result(const Game& game) {
    const Position& last = game.position();
    if (last.has_legal_move()) {
        return std::nullopt;
    }
    if (!last.in_check()) {
        return "1/2-1/2";
    }
    return last.side_to_move() == Color::White ? "0-1" : "1-0";
}

}  // namespace parlor::chess
