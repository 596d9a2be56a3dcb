#pragma once

// What every page of options shares.

#include "screens/screen.hpp"

namespace parlor::ui {

ToggleBlock setting_toggle(Context& context, Controls& controls, Control control, Switch option);

/// Adds the two sliders, without a heading.
void add_volumes(Blocks& blocks, Context& context, Controls& controls);

/// Adds the choice of language, under its heading.
void add_languages(Blocks& blocks, Context& context, Controls& controls);

Blocks in_rows_of_two(const std::vector<Control>& buttons);

/// The link to the page about Parlor.
Control about_link(Context& context, Controls& controls);

}  // namespace parlor::ui
