#pragma once

#include "wordmonger/rules/event.hpp"
#include "wordmonger/screens/game/effect_views.hpp"

namespace parlor::wordmonger {

/// The animation for `event`. It is empty for an event that shows through the tiles and the readouts alone.
ui::AnyView effect_of(const Event& event, WordLanguage language);

}  // namespace parlor::wordmonger
