#pragma once

#include <variant>

#include "wordmonger/rules/tiles/cell.hpp"

namespace parlor::wordmonger {

/// A position in cells: (0, 0) is the board's top left corner and (7, 7) its bottom right.
struct Point {
    float x = 0;
    float y = 0;
};

/// A finger counts as the primary button.
enum class Button { Primary, Secondary };

struct PointerDown {
    int pointer = 0;
    Point at;
    Button button = Button::Primary;
};

struct PointerMove {
    int pointer = 0;
    Point at;
};

struct PointerUp {
    int pointer = 0;
    Point at;
    Button button = Button::Primary;
};

/// Abandons whatever is under way, as when the game pauses or the system takes the pointer.
struct Cancel {};

/// A whole tap, as a screen reader's press action gives it.
struct Tap {
    Cell cell;
};

enum class Key { Left, Right, Up, Down, Space, Enter, Escape };

struct KeyPress {
    Key key = Key::Escape;
    bool shift = false;
};

using Input = std::variant<PointerDown, PointerMove, PointerUp, Cancel, Tap, KeyPress>;

}  // namespace parlor::wordmonger
