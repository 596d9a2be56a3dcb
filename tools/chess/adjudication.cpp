#include "tools/chess/adjudication.hpp"

#include <cstdlib>

namespace parlor::chess::tools {

std::optional<Ruling> Adjudicator::consider(const Position& position, std::optional<Score> score) {
    if (!score) {
        *this = {};
        return std::nullopt;
    }
    const int size = std::abs(score->centipawns);
    const Color leader = score->centipawns > 0 ? position.side_to_move() : opposite(position.side_to_move());
    plies_won_ = size >= won_centipawns ? (leader == leader_ ? plies_won_ : 0) + 1 : 0;
    plies_drawn_ = size <= drawn_centipawns ? plies_drawn_ + 1 : 0;
    leader_ = leader;
    if (plies_won_ >= won_plies) {
        return Ruling{leader};
    }
    if (plies_drawn_ >= drawn_plies && position.fullmove_number() >= drawn_from_move) {
        return Ruling{};
    }
    return std::nullopt;
}

}  // namespace parlor::chess::tools
