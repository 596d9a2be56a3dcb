#pragma once
// Links that hold a game, so that they need no server: "?chess=PLY~CODE~SUM" to look at one, and
// "?friend=ID~CODE~SUM" to play the next move. The sum tells a link that was cut short.

#include "base/result.hpp"
#include "chess/rules/game.hpp"
#include "host/host.hpp"

namespace parlor::chess::study {

/// Browsers and messengers can be trusted with about 8,000 characters.
inline constexpr std::size_t longest_link_code = 7500;

/// Each is empty outside a browser, or if the game is too long.
std::string link_to_look_at(const Host& host, const Game& game, int ply);
std::string link_to_play_on(const Host& host, const Game& game, std::string_view id);

struct LinkedGame {
    /// The ply or the id.
    std::string label;
    Game game;
};

/// From what follows the "=".
Result<LinkedGame> read_link(std::string_view code);

}  // namespace parlor::chess::study
