#pragma once

#include <vector>

#include "screens/any_view.hpp"

namespace parlor {

/// Adds one `Vibration` if any of the cues among `effects` should be felt as well as heard.
void add_vibration(std::vector<ui::AnyView>& effects);

}  // namespace parlor
