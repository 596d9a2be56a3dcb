#pragma once

// The dialogs that stand over a run while its time is stopped. Each closes when the player chooses a way on,
// except for the recap, which opens over it. `game` and `run` must outlive them.

#include "screens/screen.hpp"
#include "wordmonger/screens/game/timed_run.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

void open_pause_dialog(ui::Screen& game, TimedRun& run, ui::Handler restart);

void open_level_dialog(ui::Screen& game, WordMongerModule& module, TimedRun& run);

/// The run must already be in the score table, if it earned a place.
void open_game_over_dialog(ui::Screen& game, WordMongerModule& module, const Session& finished,
                           ui::Handler play_again);

/// How a finished challenge went, as a sentence. Empty if there was no score to race.
std::string race_outcome(const State& finished, const text::Translator& text);

/// Adds the button that gives the code for a finished run, unless its beginning is lost.
void add_challenge_button(ui::Blocks& blocks, ui::Screen& screen, ui::Controls& controls,
                          const Replay& finished);

}  // namespace parlor::wordmonger
