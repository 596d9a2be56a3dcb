#pragma once

#include "screens/context.hpp"
#include "wordmonger/lexicon/editions.hpp"

namespace parlor::wordmonger {

/// Calls `then` at once if `edition` is at hand. While a browser fetches it, a dialog says so and offers to
/// give up.
void when_at_hand(ui::Context& context, const Edition& edition, ui::Handler then);

}  // namespace parlor::wordmonger
