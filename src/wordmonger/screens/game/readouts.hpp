#pragma once

// The figures around the board, in words. The controls among them are left for the screen to add.

#include "wordmonger/screens/game/run_views.hpp"
#include "wordmonger/screens/game/timed_run.hpp"

namespace parlor::wordmonger {

ScoreHeader score_header(const TimedRun& run, const text::Translator& text);

BonusCard bonus_card(const State& state, const text::Translator& text);

PowerMeters power_meters(const State& state, const text::Translator& text);

}  // namespace parlor::wordmonger
