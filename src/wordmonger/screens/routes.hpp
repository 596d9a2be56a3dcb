#pragma once

// How one feature opens another's page, so that features need not include each other's screens.

#include "wordmonger/play/replay.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

/// Starts a run, in place of the saved one of that mode. The daily mode starts today's board.
void open_new_run(WordMongerModule& game, Mode mode);

/// Resumes the saved run of that mode, paused.
void open_saved_run(WordMongerModule& game, Mode mode);

/// Plays a replay back on the board.
void open_playback(WordMongerModule& game, const Replay& replay);

/// Level 0 stands for the whole run.
void open_recap(WordMongerModule& game, Replay replay, int level);

void open_scores(WordMongerModule& game, Mode mode);

}  // namespace parlor::wordmonger
