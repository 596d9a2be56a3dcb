#include "chess/play/opponent.hpp"

namespace parlor::chess {

std::optional<int> rating_of(const Opponent& opponent) {
    if (const auto* level = std::get_if<Level>(&opponent)) {
        return rating(*level);
    }
    if (const auto* matched = std::get_if<Matched>(&opponent)) {
        return matched->rating;
    }
    return std::nullopt;
}

Opponent weaker_of(const Opponent& first, const Opponent& second) {
    return rating_of(second).value_or(0) < rating_of(first).value_or(0) ? second : first;
}

bool share_records(const Opponent& first, const Opponent& second) {
    return std::holds_alternative<Level>(first) ? first == second : first.index() == second.index();
}

}  // namespace parlor::chess
