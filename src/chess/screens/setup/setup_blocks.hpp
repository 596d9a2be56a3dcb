#pragma once

// The choices that the setup page shares with the dialogs of a game. Each block edits `setup` in place, and
// may open a dialog that does, so `setup` must live as long as the screen that shows the block.

#include "chess/screens/setup/match_setup.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

ui::AnyView odds_link(ui::Context& context, ui::Controls& controls, MatchSetup& setup);

ui::AnyView side_picker(ui::Context& context, ui::Controls& controls, MatchSetup& setup);

/// Adds the clock and the variant.
void add_game_options(ui::Blocks& blocks, ui::Context& context, ui::Controls& controls, MatchSetup& setup);

/// A choice takes effect at once.
ui::AnyView theme_picker(ui::Context& context, ui::Controls& controls);

}  // namespace parlor::chess
