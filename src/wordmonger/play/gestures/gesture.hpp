#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "wordmonger/rules/command.hpp"
#include "wordmonger/rules/tiles/tile.hpp"

namespace parlor::wordmonger {

/// The selection now has `length` tiles and ends at `cell`. A length of 1 starts a new one.
struct SelectionGrew {
    Cell cell;
    int length = 0;

    bool operator==(const SelectionGrew&) const = default;
};

struct SelectionShrank {
    Cell cell;
    int length = 0;

    bool operator==(const SelectionShrank&) const = default;
};

enum class ClearReason {
    /// It became a word or a slide.
    Used,
    Cancelled,
    /// One of its tiles moved or left.
    TileChanged,
};

struct SelectionCleared {
    ClearReason reason = ClearReason::Cancelled;

    bool operator==(const SelectionCleared&) const = default;
};

struct TileLifted {
    Cell cell;

    bool operator==(const TileLifted&) const = default;
};

/// A key moved the cursor.
struct CursorMoved {
    Cell cell;

    bool operator==(const CursorMoved&) const = default;
};

using GestureEvent = std::variant<SelectionGrew, SelectionShrank, SelectionCleared, TileLifted, CursorMoved>;

/// What one input amounted to.
struct Recognized {
    std::vector<GestureEvent> events;
    std::optional<Command> command;
};

/// What releasing the lifted tile would do.
struct SlidePreview {
    Cell from;
    /// Equal to `from` until the tile is dragged, and while the pointer is off the board.
    Cell to;
    /// Whether a lock is in the way.
    bool blocked = false;
    /// Where the tiles would go, the lifted one first. Empty if none would move.
    std::vector<TileMove> moves;

    bool operator==(const SlidePreview&) const = default;
};

/// What a front end draws of the gesture under way.
struct GestureView {
    /// In the order chosen. Empty while a tile is lifted.
    std::vector<Cell> selected;
    Cell cursor;
    /// Whether the keyboard was used more recently than a pointer.
    bool cursor_visible = false;
    std::optional<SlidePreview> lifted;

    /// Whether Escape has something to cancel.
    bool busy() const { return !selected.empty() || lifted.has_value(); }

    bool operator==(const GestureView&) const = default;
};

}  // namespace parlor::wordmonger
