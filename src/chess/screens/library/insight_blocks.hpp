#pragma once
// What the insights page makes of the player's games.

#include <span>

#include "chess/library/search.hpp"
#include "chess/saves/library_forms.hpp"
#include "screens/block_views.hpp"
#include "text/translator.hpp"

namespace parlor::chess::library {

/// Over time and by phase. `insights` has the oldest game first.
void add_accuracy(ui::Blocks& blocks, const text::Translator& text, std::span<const Insight> insights);
void add_tactics(ui::Blocks& blocks, const text::Translator& text, std::span<const Insight> insights);
/// By colour, and for each by opening.
void add_results(ui::Blocks& blocks, const text::Translator& text, std::vector<Tally> tallies);

/// "won 3 · drawn 1 · lost 2"
std::string tally_text(const text::Translator& text, const Tally& tally);

}  // namespace parlor::chess::library
