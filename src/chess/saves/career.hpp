#pragma once

// What the player's results add up to. None of it is saved: it is worked out afresh from the results.

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "chess/saves/results.hpp"

namespace parlor::chess {

struct Tally {
    int wins = 0;  ///< the assisted ones included
    int assisted_wins = 0;
    int losses = 0;
    int draws = 0;

    int games() const { return wins + losses + draws; }
    bool operator==(const Tally&) const = default;
};

struct Standing {
    Tally total;
    std::array<Tally, 2> by_color;
    int streak = 0;  ///< wins in a row, up to the latest game
    int best_streak = 0;
    /// In fewest moves. Of equals, an unassisted one, and then the first.
    std::optional<MatchResult> fastest_win;
};

/// Of the results that share records with `opponent`, or of them all. `results` is oldest first.
Standing standing_of(std::span<const MatchResult> results, const std::optional<Opponent>& opponent = {});

enum class Medal { None, Bronze, Silver, Gold };

enum class Feat {
    Beat,        ///< bronze for any win, silver for an unassisted one, gold for that with each colour
    WinAsBlack,  ///< so many times
    Streak,      ///< of so many wins
    QuickMate,   ///< unassisted, in so many moves or fewer
    PlayGames,   ///< so many, to their end
};

struct Trophy {
    Feat feat;
    Medal medal;
    /// The figure that earns the next medal, or that earned gold. Not for `Beat`.
    int goal = 0;
    /// Only for `Beat`.
    Opponent opponent = Level::Easy;
};

/// For `Feat::Beat`, given the standing against that opponent.
Medal medal_for(const Standing& standing);

/// Every trophy, won or not: one for each of `named_opponents`, then the other feats.
std::vector<Trophy> trophies_of(std::span<const MatchResult> results);

}  // namespace parlor::chess
