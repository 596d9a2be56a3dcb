#pragma once

// The four sheets of the records.

#include <span>
#include <string>

#include "chess/saves/records.hpp"
#include "screens/block_views.hpp"
#include "screens/context.hpp"

namespace parlor::chess {

struct NamedStanding {
    std::string name;
    Standing standing;
};

/// The totals and the trophies.
ui::Sheet career_sheet(const text::Translator& text, const Records& records);

/// The estimated rating, and its course over the latest rated games.
ui::Sheet rating_sheet(const ui::Context& context, std::span<const RatingPoint> ratings);

/// Wins, losses and draws against each opponent, with each colour.
ui::Sheet results_sheet(const text::Translator& text, std::span<const NamedStanding> opponents);

/// The streaks and the fastest win, in all and against each opponent that was played.
ui::Sheet bests_sheet(const text::Translator& text, const Standing& overall,
                      std::span<const NamedStanding> opponents);

}  // namespace parlor::chess
