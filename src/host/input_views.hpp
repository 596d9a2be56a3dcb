#pragma once

// What the player does. A `key` names a control in the topmost screen's view; an action on any other is
// dropped.

#include <string>

#include "base/fields.hpp"

namespace parlor::input {

/// A button, link, option or switch was pressed.
struct Press {
    std::string key;

    PARLOR_FIELDS(Press, key)
};

/// A number was chosen: a slider's value, a page, a square, or the row of a long list that has come into
/// view.
struct Choose {
    std::string key;
    int value = 0;

    PARLOR_FIELDS(Choose, key, value)
};

/// A field now holds `text`.
struct Edit {
    std::string key;
    std::string text;

    PARLOR_FIELDS(Edit, key, text)
};

/// `Cancel` is for when the system takes the pointer away.
PARLOR_ENUM(PointerPhase, Down, Move, Up, Cancel)

/// A finger or the mouse on a board.
struct Pointer {
    std::string key;
    PointerPhase phase = PointerPhase::Down;
    /// Tells fingers apart.
    int pointer = 0;
    /// In cells, from the top left corner of the board as it is drawn.
    double x = 0;
    double y = 0;
    /// The right button.
    bool secondary = false;

    PARLOR_FIELDS(Pointer, key, phase, pointer, x, y, secondary)
};

PARLOR_ENUM(KeyName, Left, Right, Up, Down, Space, Enter, Home, End)

/// A key was pressed while a board had the keyboard.
struct KeyPress {
    std::string key;
    KeyName name = KeyName::Enter;
    bool shift = false;

    PARLOR_FIELDS(KeyPress, key, name, shift)
};

/// Escape, or the system's Back.
struct Back {
    PARLOR_FIELDS(Back)
};

/// A row has scrolled by.
struct Scroll {
    PARLOR_FIELDS(Scroll)
};

struct ToggleFullScreen {
    PARLOR_FIELDS(ToggleFullScreen)
};

}  // namespace parlor::input
