#pragma once

#include "chess/screens/setup/match_setup.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

enum class Portraits { Large, Small };

/// Adds the castle's nine, the original's three levels, and the way to the other opponents. They edit `setup`
/// in place, so it must live as long as the screen that shows them.
void add_opponents(ui::Blocks& blocks, ui::Context& context, ui::Controls& controls, MatchSetup& setup,
                   Portraits portraits);

}  // namespace parlor::chess
