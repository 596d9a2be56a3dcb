#pragma once

#include "wordmonger/rules/event.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

/// A state, and the events that led to it. Within a tick, each rule changes the one and adds to the other.
struct Outcome {
    State state;
    Events events;

    bool operator==(const Outcome&) const = default;
};

}  // namespace parlor::wordmonger
