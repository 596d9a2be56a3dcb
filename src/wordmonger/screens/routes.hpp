#pragma once

// How one feature opens another's page, so that features need not include each other's screens.

#include <optional>

#include "screens/screen.hpp"
#include "wordmonger/play/challenge.hpp"
#include "wordmonger/play/replays/replay.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

/// Starts a run, in place of the saved one of that mode. The daily mode starts today's board.
void open_new_run(WordMongerModule& game, Mode mode);

/// Starts the run that `opening` begins, in place of the saved one of its mode. Its edition must be at hand.
void open_run(WordMongerModule& game, const Replay& opening);

/// Resumes the saved run of that mode in `records`. After a reload it waits `paused`.
void open_saved_run(WordMongerModule& game, Records& records, Mode mode, bool paused = false);

void open_journey(WordMongerModule& game);

/// Says what a board of the journey asks for, and offers to play it, or to race `challenge` on it.
void open_board_brief(WordMongerModule& game, int board,
                      const std::optional<Challenge>& challenge = std::nullopt);

/// The page for entering a challenge. A `code` that is given is read at once.
void open_challenges(WordMongerModule& game, std::string_view code = {});

/// Shows and copies the code that challenges a friend to this run.
void offer_challenge(ui::Screen& screen, const Replay& finished);

void open_past_days(WordMongerModule& game);

void open_trophies(WordMongerModule& game);

/// Plays a replay back on the board.
void open_playback(WordMongerModule& game, const Replay& replay);

/// Level 0 stands for the whole run.
void open_recap(WordMongerModule& game, Replay replay, int level);

void open_scores(WordMongerModule& game, Mode mode);

}  // namespace parlor::wordmonger
