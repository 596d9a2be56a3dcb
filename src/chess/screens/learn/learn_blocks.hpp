#pragma once

#include "chess/learn/puzzles/themes.hpp"
#include "chess/screens/learn/learn_views.hpp"
#include "chess/screens/learn/learning.hpp"
#include "screens/controls.hpp"

// The blocks that several pages of Learn have.

namespace parlor::chess::learn {

/// `text` and its state, for a screen reader.
std::string spoken_task(const text::Translator& text, const std::string& task, TaskState state);

TaskRow task_row(ui::Controls& controls, const text::Translator& text, ui::Control control, TaskState state,
                 ui::Handler on_press);

/// It opens the theme's puzzles.
ThemeTile theme_tile(ui::Controls& controls, Learning& learning, const ThemeCard& theme);

}  // namespace parlor::chess::learn
