#include "wordmonger/play/gestures/stroke.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::wordmonger {
namespace {

/// A resting finger may drift this far and still be holding.
constexpr float rest_slop_cells = 0.2F;
/// A press must travel this far to become a drag, so that a tap on a tile's edge stays a tap.
constexpr float drag_slop_cells = 0.4F;
/// The pointer must be this far into the next cell to reach it, so that nothing flickers on a border.
constexpr float border_slop_cells = 0.12F;
/// A swap may end this far into the next row or column without being diagonal.
constexpr float sideways_slop_cells = 0.25F;
/// A slide changes axis only when the other leads by this much.
constexpr float axis_slop_cells = 0.3F;
/// A release this far outside the board still counts.
constexpr float overshoot_cells = 0.5F;

float from_centre(float position, int place) {
    return position - (static_cast<float>(place) + 0.5F);
}

/// The row or column at `position`, favouring the `current` one.
int sticky_place(float position, int current) {
    if (std::abs(from_centre(position, current)) <= 0.5F + border_slop_cells) {
        return current;
    }
    const float inside = position - std::copysign(border_slop_cells, from_centre(position, current));
    return static_cast<int>(std::clamp(inside, 0.0F, board_size - 0.5F));
}

int side_of(float position, int place) {
    const float offset = from_centre(position, place);
    if (std::abs(offset) <= 0.5F + sideways_slop_cells) {
        return 0;
    }
    return offset > 0 ? 1 : -1;
}

bool within_board(Point point, float margin) {
    return point.x >= -margin && point.x < board_size + margin && point.y >= -margin &&
           point.y < board_size + margin;
}

}  // namespace

std::optional<Cell> cell_at(Point point) {
    if (!within_board(point, 0)) {
        return std::nullopt;
    }
    return Cell{static_cast<int>(point.x), static_cast<int>(point.y)};
}

bool near_board(Point point) {
    return within_board(point, overshoot_cells);
}

Stroke::Stroke(Point at) : pressed_at_(at), resting_at_(at), origin_(*cell_at(at)), end_(origin_) {}

void Stroke::follow_first_axis(Point point) {
    if (std::hypot(point.x - resting_at_.x, point.y - resting_at_.y) > rest_slop_cells) {
        resting_at_ = point;
        still_ticks_ = 0;
    }
    const float across = std::abs(point.x - pressed_at_.x);
    const float down = std::abs(point.y - pressed_at_.y);
    if (axis_) {
        reach_along(*axis_, point);
    } else if (std::max(across, down) >= drag_slop_cells) {
        reach_along(across >= down ? Axis::Row : Axis::Column, point);
    }
    // Back on the first tile, the player may set off another way.
    if (end_ == origin_ && cell_at(point) == origin_) {
        axis_.reset();
    }
}

void Stroke::follow_major_axis(Point point) {
    const float across = std::abs(point.x - pressed_at_.x);
    const float down = std::abs(point.y - pressed_at_.y);
    if (axis_ && std::abs(across - down) < axis_slop_cells) {
        reach_along(*axis_, point);
    } else if (axis_ || std::max(across, down) >= drag_slop_cells) {
        reach_along(across >= down ? Axis::Row : Axis::Column, point);
    }
}

Cell Stroke::end_or_beside(Point point) const {
    const Cell aside = end_ + (axis_ == Axis::Row ? Cell{0, side_of(point.y, origin_.row)}
                                                  : Cell{side_of(point.x, origin_.column), 0});
    return aside.on_board() ? aside : end_;
}

void Stroke::reach_along(Axis axis, Point point) {
    end_ = axis == Axis::Row ? Cell{sticky_place(point.x, end_.column), origin_.row}
                             : Cell{origin_.column, sticky_place(point.y, end_.row)};
    if (end_ != origin_) {
        axis_ = axis;
        travelled_ = true;
    }
}

}  // namespace parlor::wordmonger
