#pragma once

#include <string>

#include "screens/block_views.hpp"
#include "text/translator.hpp"
#include "wordmonger/saves/daily.hpp"

// A daily score beside its par.
namespace parlor::wordmonger {

/// `par` is above 0 in each of these.
std::string rank_name(int points, int par, const text::Translator& text);

/// How far `points` have come towards par, and what the next rank needs.
ui::ProgressBlock rank_progress(int points, int par, const text::Translator& text);

/// Every rank after the first, with the points that it needs.
std::string rank_ladder(int par, const text::Translator& text);

/// A row of five squares for each level, full at a third of par.
std::string result_grid(const DailyTry& day, int par);

}  // namespace parlor::wordmonger
