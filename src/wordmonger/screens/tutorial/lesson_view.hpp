#pragma once

#include "screens/block_views.hpp"

namespace parlor::wordmonger {

/// One step of the tutorial. Its gesture lies along one row of the board.
struct TutorialLesson {
    std::string headline;
    /// How to do it with a pointer, and with the keyboard.
    std::string advice;
    std::string key_advice;
    /// False for the farewell.
    bool has_gesture = false;
    int row = 0;
    int from_column = 0;
    int to_column = 0;
    /// Whether the finger rests before it moves.
    bool holds = false;
    /// Whether a hand acts the gesture out. It does not while the player is making one.
    bool shows_hand = false;
    ui::Control leave;

    PARLOR_FIELDS(TutorialLesson, headline, advice, key_advice, has_gesture, row, from_column, to_column,
                  holds, shows_hand, leave)
};

}  // namespace parlor::wordmonger
