#pragma once

#include <string_view>

#include "base/result.hpp"
#include "chess/play/match.hpp"
#include "chess/play/starts.hpp"
#include "store/store.hpp"

namespace parlor::chess {

/// What the player last chose for a game against the computer, to be offered again.
struct UsualGame {
    Terms terms{.opponent = Resident::Hare};
    Variant variant = Variant::Standard;
    /// The side is drawn for each game.
    bool either_side = false;
    Odds odds = Odds::None;
    bool player_gives_odds = false;

    bool operator==(const UsualGame&) const = default;
};

Result<UsualGame> decode_usual_game(std::string_view text);

/// A newcomer's, if none can be read.
UsualGame load_usual_game(const storage::Store& store);
void save_usual_game(storage::Store& store, const UsualGame& usual);

}  // namespace parlor::chess
