#pragma once

#include "screens/controls.hpp"
#include "wordmonger/screens/game/commentary.hpp"

namespace parlor::wordmonger {

/// Names the board's controls, and passes the pointers, keys and taps on `board` to `run`, and a screen
/// reader's questions to `commentary`.
void connect_board(ui::Controls& controls, LetterBoard& board, TimedRun& run, const Commentary& commentary);

}  // namespace parlor::wordmonger
