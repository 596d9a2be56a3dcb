#pragma once

// Holds the human model, and the opponents that are made of it, against people's games.

#include <iosfwd>
#include <span>

#include "chess/play/castle.hpp"
#include "tools/chess/human/people.hpp"
#include "tools/chess/judge.hpp"

namespace parlor::chess::tools {

/// The games, and the players in them, that a check looks at.
struct Cohort {
    std::span<const RatedGame> games;
    int rating;
    /// The most moves or games to look at.
    std::size_t most;

    /// Those within 100 points.
    bool includes(int player_rating) const {
        return player_rating >= rating - 100 && player_rating < rating + 100;
    }
};

/// How often the model's likeliest move, and the peer's best, is the one that was played, from ply 10 on.
Result<void> check_moves(const Cohort& cohort, const Contestant& peer, std::ostream& out);

/// The average loss and the blunders of the people and of the opponent of their rating, in the same
/// positions.
Result<void> check_errors(const Cohort& cohort, Judge& judge, std::ostream& out);

/// How the opponent's first moves differ from the people's, in the positions that they reached most.
void check_openings(const Cohort& cohort, std::ostream& out);

/// How often the people won an ending with a rook's lead or more, and how often the opponent does from there.
void check_won_endings(const Cohort& cohort, std::ostream& out);

/// How well review tells a player's rating from one game, over players of every rating.
void check_played_ratings(std::span<const RatedGame> games, std::ostream& out);

/// How much more a resident does what its style says than a plain opponent of its rating, and how they score.
void check_style(Resident resident, int games, std::ostream& out);

}  // namespace parlor::chess::tools
