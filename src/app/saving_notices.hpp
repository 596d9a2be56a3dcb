#pragma once

// What the player is told about their data.

#include <string>

#include "host/action.hpp"
#include "text/translator.hpp"

namespace parlor {

/// Why nothing is being saved; with no obstacle, that saving works again.
std::string obstacle_notice(const text::Translator& text, storage::Obstacle obstacle);

/// What is new in `report`, given the obstacle that there was `before`. Empty if nothing is.
std::string saving_notice(const text::Translator& text, storage::Obstacle before, const Saved& report);

/// The few words that stay on screen while there is an obstacle.
std::string saving_mark(const text::Translator& text, storage::Obstacle obstacle);

}  // namespace parlor
