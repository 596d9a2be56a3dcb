#pragma once

#include <optional>

#include "base/random.hpp"
#include "chess/screens/game/game_views.hpp"
#include "qt/support/window_driver.hpp"
#include "wordmonger/screens/game/run_views.hpp"

namespace parlor::testing {

/// The topmost page, if it is that game's.
const chess::ChessGameView* match_on_screen(const WindowDriver& app);
const wordmonger::RunView* run_on_screen(const WindowDriver& app);

bool is_over(const chess::ChessGameView& match);
bool awaits_player(const chess::ChessGameView& match);

/// Each makes one legal move by its gesture, without waiting for the screen to rest. False if none is due.
bool play_chess_move(WindowDriver& app, Random& random);
bool play_word_or_slide(WindowDriver& app, Random& random);

/// What the data folder holds now.
storage::Entries stored_by(const WindowDriver& app);

/// The number in an environment variable, which sizes and seeds the long checks.
int number_from_environment(const char* name, int usual);

}  // namespace parlor::testing
