#pragma once

#include <span>

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// The chance that a word whose quality rounds to 1 lights a bomb.
int bomb_chance_percent(int level, const Tuning& tuning);

/// How long the timer waits between bombs, from the first level that has it.
int bomb_timer_interval_ticks(int level, const Tuning& tuning);

/// May light a bomb as the price of a common word.
void roll_for_bomb(Outcome& now, const WordScore& score, const Lexicon& lexicon);

/// Credits the bombs among a played word's tiles, and returns whether there were any.
bool defuse_bombs(Outcome& now, std::span<const PlacedTile> played);

/// Puts out each bomb that no fair word can reach, so that death is always avoidable.
void fizzle_unanswerable_bombs(Outcome& now, const Lexicon& lexicon);

/// Lights a plain tile that a fair word can reach, if there is one.
void light_bomb(Outcome& now, BombCause cause, const Lexicon& lexicon);

/// May end the run.
void burn_fuses(Outcome& now, const Lexicon& lexicon);

/// Burns the fuses, and runs the timer that lights new ones.
void tick_bombs(Outcome& now, const Lexicon& lexicon);

}  // namespace parlor::wordmonger
