#pragma once

// The dialogs that stand over a run while its time is stopped. Each closes when the player chooses a way on,
// except for the recap, which opens over it. `game` and `run` must outlive them.

#include "screens/screen.hpp"
#include "wordmonger/screens/game/timed_run.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

void open_pause_dialog(ui::Screen& game, TimedRun& run);

void open_level_dialog(ui::Screen& game, WordMongerModule& module, TimedRun& run);

/// The run must already be in the score table, if it earned a place.
void open_game_over_dialog(ui::Screen& game, WordMongerModule& module, const Session& finished,
                           ui::Handler play_again);

}  // namespace parlor::wordmonger
