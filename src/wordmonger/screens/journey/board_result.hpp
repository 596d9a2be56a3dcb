#pragma once

#include "screens/screen.hpp"
#include "wordmonger/play/session.hpp"
#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

/// The dialog that ends a board of the journey, won or lost. The result must already be recorded. `game` and
/// `finished` must outlive it.
void open_board_result(ui::Screen& game, WordMongerModule& module, const Session& finished,
                       ui::Handler play_again);

}  // namespace parlor::wordmonger
