#pragma once

#include <span>
#include <string_view>

#include "chess/rules/game.hpp"
#include "chess/screens/game/game_views.hpp"
#include "text/translator.hpp"

namespace parlor::chess {

/// The opening book's families, listed so that they are translated.
std::span<const std::string_view> translated_families();

/// Variations have only English names, so other languages get the family alone.
OpeningName name_opening(const text::Translator& text, const Game& game);
/// The same for a name from the book.
OpeningName translated_opening(const text::Translator& text, std::string_view name);

}  // namespace parlor::chess
