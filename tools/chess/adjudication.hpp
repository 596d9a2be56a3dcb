#pragma once

#include <optional>

#include "chess/engine/search.hpp"

namespace parlor::chess::tools {

struct Ruling {
    std::optional<Color> winner;  ///< nothing for a draw
};

/// Ends a game early once both engines have agreed on its result for several moves.
class Adjudicator {
public:
    static constexpr int won_centipawns = 600;
    static constexpr int won_plies = 6;
    static constexpr int drawn_centipawns = 10;
    static constexpr int drawn_plies = 12;
    static constexpr int drawn_from_move = 35;

    /// Call it for every ply, with the mover's own score if it gave one.
    std::optional<Ruling> consider(const Position& position, std::optional<Score> score);

private:
    std::optional<Color> leader_;
    int plies_won_ = 0;
    int plies_drawn_ = 0;
};

}  // namespace parlor::chess::tools
