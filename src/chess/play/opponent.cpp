#include "chess/play/opponent.hpp"

namespace parlor::chess {

std::vector<Opponent> named_opponents() {
    std::vector<Opponent> opponents(residents.begin(), residents.end());
    opponents.insert(opponents.end(), opponent_levels.begin(), opponent_levels.end());
    return opponents;
}

std::optional<human::Manner> manner_of(const Opponent& opponent) {
    if (const auto* resident = std::get_if<Resident>(&opponent)) {
        return manner_of(*resident);
    }
    if (const auto* matched = std::get_if<Matched>(&opponent)) {
        return human::Manner{matched->rating};
    }
    const auto* level = std::get_if<Level>(&opponent);
    return level != nullptr && is_human_like(*level) ? std::optional(human::Manner{rating(*level)})
                                                     : std::nullopt;
}

std::optional<int> rating_of(const Opponent& opponent) {
    if (const auto* level = std::get_if<Level>(&opponent)) {
        return rating(*level);
    }
    const auto manner = manner_of(opponent);
    return manner ? std::optional(manner->rating) : std::nullopt;
}

Opponent weaker_of(const Opponent& first, const Opponent& second) {
    return rating_of(second).value_or(0) < rating_of(first).value_or(0) ? second : first;
}

bool share_records(const Opponent& first, const Opponent& second) {
    const bool is_one = std::holds_alternative<Level>(first) || std::holds_alternative<Resident>(first);
    return is_one ? first == second : first.index() == second.index();
}

}  // namespace parlor::chess
