#pragma once

#include <string>

#include "wordmonger/rules/event.hpp"
#include "wordmonger/rules/state.hpp"
#include "wordmonger/saves/marks.hpp"

namespace parlor::wordmonger {

/// The names of the marks that hold the player's bests and totals, over all modes.
namespace feat {

inline constexpr const char* word_points = "best/word";
inline constexpr const char* word_length = "best/length";
/// In tenths.
inline constexpr const char* word_quality = "best/quality";
inline constexpr const char* words = "total/words";
inline constexpr const char* hattricks = "total/hattricks";
inline constexpr const char* bonus_words = "total/bonus-words";
inline constexpr const char* bombs = "total/bombs";
inline constexpr const char* cleared_boards = "total/cleared";
inline constexpr const char* challenges_won = "total/challenges";
inline constexpr const char* seconds = "total/seconds";

/// Each of these three is followed by a date: the day's best classic score, the best on that day's board when
/// it was played later, and that board's par.
inline constexpr const char* score_on = "score/";
inline constexpr const char* late_score_on = "late/";
inline constexpr const char* par_on = "par/";

}  // namespace feat

/// Raises the marks for what has just happened. Totals rise as a level or a run ends, when nothing can be
/// undone.
void note_feats(Marks& marks, const Events& events, const State& reached, const std::string& date);

}  // namespace parlor::wordmonger
