#pragma once

#include <optional>

#include "text/translator.hpp"
#include "wordmonger/rules/event.hpp"
#include "wordmonger/screens/game/run_views.hpp"

namespace parlor::wordmonger {

/// How an event is celebrated, if it is.
std::optional<Cheer> cheer_for(const Event& event, const text::Translator& text);

/// The sparks on the board that go with a cheer, if it is big enough for any.
ui::AnyView sparks_for(const Cheer& cheer);

}  // namespace parlor::wordmonger
