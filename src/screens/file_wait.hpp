#pragma once

#include <functional>
#include <string>

#include "screens/context.hpp"

namespace parlor::ui {

/// Calls `then` at once if some data `is_at_hand`. While a browser fetches it, a dialog with this title says
/// so and offers to give up.
void when_at_hand(Context& context, std::string title, std::function<bool()> is_at_hand, Handler then);

}  // namespace parlor::ui
