#pragma once
// What a pointer or a key means on a board that may be turned round.

#include <algorithm>

#include "chess/play/board_gestures.hpp"
#include "host/input_views.hpp"

namespace parlor::chess {

inline BoardPoint point_of(const input::Pointer& pointer, bool flipped) {
    return flipped ? BoardPoint{8 - pointer.x, pointer.y} : BoardPoint{pointer.x, 8 - pointer.y};
}

inline bool is_activation(input::KeyName key) {
    return key == input::KeyName::Space || key == input::KeyName::Enter;
}

/// It stops at the edge, and stays where it is for a key that is no arrow.
inline Square cursor_after(Square cursor, input::KeyName key, bool flipped) {
    using enum input::KeyName;
    const auto moved = [&](int place, input::KeyName less, input::KeyName more) {
        const int step = static_cast<int>(key == more) - static_cast<int>(key == less);
        return std::clamp(place + (flipped ? -step : step), 0, 7);
    };
    return square_at(moved(file_of(cursor), Left, Right), moved(rank_of(cursor), Down, Up));
}

}  // namespace parlor::chess
