#pragma once
// Imported games are kept in packs of a few hundred, which never change.

#include <optional>
#include <string>

#include "base/fields.hpp"
#include "chess/library/card.hpp"

namespace parlor::chess::library {

/// Three texts, so that a search reads only what it needs.
struct Pack {
    int games = 0;
    /// A line for each game.
    std::string cards;
    /// Likewise, as `study::game_code` writes them.
    std::string moves;
    /// One game after another.
    std::string pgn;

    /// False, and nothing is added, if its PGN would be too large to read back.
    bool add(std::string_view id, const PgnGame& game);
    bool is_full() const;

    PARLOR_FIELDS(Pack, games, cards, moves, pgn)
};

/// Each game's part of a pack's `pgn`, given its `cards`.
std::vector<std::string_view> games_in(std::string_view cards, std::string_view pgn);

}  // namespace parlor::chess::library
