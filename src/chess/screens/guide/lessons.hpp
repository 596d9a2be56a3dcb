#pragma once

// The text and the diagrams of "how to play".

#include <span>
#include <string_view>

namespace parlor::chess {

struct GuideLesson {
    /// These two are English, to be translated.
    std::string_view title;
    std::string_view text;
    /// The diagram's position. Empty if there is no diagram.
    std::string_view fen{};
    /// The square of the piece whose moves are marked. They come from the rules, so cannot be wrong.
    std::string_view piece{};
    /// Arrows, such as "e1f2 b5e2".
    std::string_view moves{};
    std::string_view attacks{};
};

std::span<const GuideLesson> rules_lessons();

/// How to work the board by touch, mouse and keyboard.
std::span<const GuideLesson> controls_lessons();

}  // namespace parlor::chess
