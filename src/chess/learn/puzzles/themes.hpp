#pragma once

#include <span>
#include <string_view>

namespace parlor::chess::learn {

/// A theme that the player can practise.
struct ThemeCard {
    /// Lichess's name.
    std::string_view id;
    /// These two are still to be translated.
    std::string_view label;
    std::string_view hint;
    /// A picture on a small board of four files and three ranks: its rows from the top, with a dot for an
    /// empty square, and then the lines to draw, as in "b1a3".
    std::string_view picture;
};

/// The more telling first: a puzzle is called by the first that it has.
std::span<const ThemeCard> theme_cards();

/// Null for a theme that is not offered.
const ThemeCard* find_theme(std::string_view id);

}  // namespace parlor::chess::learn
