#pragma once

#include "wordmonger/rules/tuning.hpp"

namespace parlor::wordmonger {

/// One version of the rules. A run keeps the version that it began with, and a released version never
/// changes, so that its saves and replays play the same in every later release. To change the game, add a
/// version to rules.cpp.
struct Rules {
    int version;
    Tuning tuning;
};

/// What new runs are played by.
const Rules& latest_rules();

/// Null if this release has no such version.
const Rules* find_rules(int version);

}  // namespace parlor::wordmonger
