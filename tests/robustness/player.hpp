#pragma once

#include "chess/ui/chess_game.hpp"
#include "platform/save_queue.hpp"
#include "support/app_driver.hpp"
#include "wordmonger/ui/word_monger.hpp"

namespace parlor::testing {

chess::ChessGame& chess_of(const AppDriver& app);
wordmonger::WordMonger& wordmonger_of(const AppDriver& app);
SaveQueue& saves_of(const AppDriver& app);

/// The WordMonger run on screen, or null.
wordmonger::Run* run_on_screen(const AppDriver& app);

/// Each makes one legal move by its gesture, without waiting for the screen to rest. False if none is due.
bool play_chess_move(AppDriver& app, Random& random);
bool play_word_or_slide(AppDriver& app, Random& random);

/// The number in an environment variable, which sizes and seeds the long checks.
int number_from_environment(const char* name, int usual);

}  // namespace parlor::testing
