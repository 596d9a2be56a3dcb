#pragma once

#include "screens/block_views.hpp"

namespace parlor::chess {

struct OpponentChoice {
    ui::Control control;
    /// Under its name: a rating, or "UCI".
    std::string strength;

    PARLOR_FIELDS(OpponentChoice, control, strength)
};

/// Every opponent, over a line on how the chosen one plays.
struct OpponentPicker {
    /// Left out of a small window.
    std::string heading;
    std::vector<OpponentChoice> options;
    std::string detail;

    PARLOR_FIELDS(OpponentPicker, heading, options, detail)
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

/// The two colours, each shown by its king, which is the control's icon.
struct SidePicker {
    ui::Control white;
    ui::Control black;
    bool metal = false;

    PARLOR_FIELDS(SidePicker, white, black, metal)
};

/// The two themes, each shown by a corner of its board.
struct ThemePicker {
    ui::Control wood;
    ui::Control metal;

    PARLOR_FIELDS(ThemePicker, wood, metal)
};

}  // namespace parlor::chess
