#pragma once

#include <optional>

#include "wordmonger/play/gestures/input.hpp"

namespace parlor::wordmonger {

/// How long a pointer rests on a tile before it lifts: 0.45 s, rounded up.
inline constexpr int lift_hold_ticks = 23;

/// The cell under `point`, if that is on the board.
std::optional<Cell> cell_at(Point point);

/// Whether a release at `point` counts as on the board. A swipe may overshoot the edge a little.
bool near_board(Point point);

/// The geometry of one pointer's path, from its press on: which cell it means, given that fingers wobble.
class Stroke {
public:
    /// `at` must be on the board.
    explicit Stroke(Point at);

    /// The cell pressed.
    Cell origin() const { return origin_; }

    /// The cell reached: on the board, and in the origin's row or column.
    Cell end() const { return end_; }

    /// Whether the end has ever left the origin.
    bool travelled() const { return travelled_; }

    /// How long the pointer has been nearly still.
    int still_ticks() const { return still_ticks_; }
    void tick() { ++still_ticks_; }

    /// Follows the pointer along the axis on which it first left the origin.
    void follow_first_axis(Point point);

    /// Follows the pointer along the axis on which it is now furthest from the origin.
    void follow_major_axis(Point point);

    /// `end()`, moved one cell to the side if `point` is clearly beside the line.
    Cell end_or_beside(Point point) const;

private:
    enum class Axis { Row, Column };

    void reach_along(Axis axis, Point point);

    Point pressed_at_;
    Point resting_at_;
    Cell origin_;
    Cell end_;
    std::optional<Axis> axis_;
    int still_ticks_ = 0;
    bool travelled_ = false;
};

}  // namespace parlor::wordmonger
