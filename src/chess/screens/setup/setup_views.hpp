#pragma once

#include "chess/screens/board/board_views.hpp"
#include "screens/block_views.hpp"

namespace parlor::chess {

/// One of the castle's nine. The control's icon is its portrait.
struct PortraitChoice {
    ui::Control control;
    std::string rating;
    /// The picture of the medal that the player has won from it, if any.
    std::string trophy;

    PARLOR_FIELDS(PortraitChoice, control, rating, trophy)
};

/// An opponent that has no portrait, on a row with its strength.
struct OpponentRow {
    ui::Control control;
    /// A rating, or "UCI".
    std::string strength;
    std::string line;

    PARLOR_FIELDS(OpponentRow, control, strength, line)
};

/// The castle's nine, over a few words on the chosen opponent, whichever kind it is.
struct CastlePicker {
    std::string label;
    std::vector<PortraitChoice> options;
    /// Five to a row, even in a tall window.
    bool small = false;
    std::string name;
    /// The player's results against it.
    std::string record;
    std::string line;

    PARLOR_FIELDS(CastlePicker, label, options, small, name, record, line)
};

/// An outside engine to choose. One that the player added can be removed.
struct EngineRow {
    ui::Control control;
    std::optional<ui::Control> removal;

    PARLOR_FIELDS(EngineRow, control, removal)
};

/// An option's name and value, on a row that opens a dialog to change it.
struct OptionLink {
    ui::Control control;
    std::string value;
    ui::Tone tone = ui::Tone::Usual;

    PARLOR_FIELDS(OptionLink, control, value, tone)
};

/// The two colours, each shown by its king, which is the control's icon, and perhaps the choice to draw one.
struct SidePicker {
    ui::Control white;
    ui::Control black;
    bool metal = false;
    std::optional<ui::Control> either{};

    PARLOR_FIELDS(SidePicker, white, black, metal, either)
};

/// A theme, shown by a corner of its board.
struct ThemeChoice {
    ui::Control control;
    bool metal = false;
    BoardColours colours = BoardColours::Wood;

    PARLOR_FIELDS(ThemeChoice, control, metal, colours)
};

struct ThemePicker {
    std::vector<ThemeChoice> themes;

    PARLOR_FIELDS(ThemePicker, themes)
};

}  // namespace parlor::chess
