#pragma once

#include <optional>
#include <string>

#include "chess/pgn/pgn_game.hpp"
#include "chess/play/match.hpp"
#include "chess/saves/library_forms.hpp"

namespace parlor::chess::library {

/// Where a game is: in a pack, or else in memory under its id.
struct GamePlace {
    std::string id;
    std::string pack{};
    int place = 0;

    auto operator<=>(const GamePlace&) const = default;
};

/// A game, and where an edit of it is to be kept.
struct KeptGame {
    PgnGame pgn;
    /// With no id, it is not in the library yet.
    GamePlace place{};
    std::string folder{analysed_folder};
    std::optional<Color> own_side{};
    /// The same game, if it was played to its end here.
    std::optional<Match> match{};
};

}  // namespace parlor::chess::library
