#pragma once

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Locks one of the plain tiles, if there are any.
void lock_random_tile(Outcome& now, LockCause cause);

/// May lock a tile as the price of a three-letter word.
void roll_for_lock(Outcome& now, const ScoredWord& played);

/// Counts a refused word, and locks a tile when there have been too many in a row.
void count_refusal(Outcome& now);

/// Makes every locked tile plain again.
void open_locks(Outcome& now);

}  // namespace parlor::wordmonger
