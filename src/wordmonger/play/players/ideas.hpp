#pragma once

#include <optional>
#include <vector>

#include "wordmonger/play/players/planner.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

/// How far a simulated player's imagination reaches along one line of the board.
struct Imagination {
    /// The largest SCOWL list that the player knows.
    int scowl_size = 0;
    /// How many tiles from elsewhere on the board are kept in mind, beside the line's own.
    int spare_tiles = 0;
    int longest_word = 0;
    /// How many places are considered for a word that is given.
    int placements = 1;
    bool only_suggestible = false;

    bool knows(WordInfo info) const {
        return info.scowl_size <= scowl_size && (info.suggestible || !only_suggestible);
    }
};

/// Words that might be built over `anchor`, along its row or its column, the most promising first: those
/// with many points for few letters out of place. If `anchor` is a bomb, they leave it where it is.
/// Whether slides can build them is for `plan_word` to say.
std::vector<Goal> imagine_words(const State& state, Cell anchor, const Imagination& imagination,
                                Random& random, const Lexicon& lexicon);

/// What the goal would score on the gems beneath it, leaving a hattrick aside.
int goal_points(const State& state, const Goal& goal, WordInfo info);

}  // namespace parlor::wordmonger
