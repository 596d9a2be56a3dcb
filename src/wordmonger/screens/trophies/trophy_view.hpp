#pragma once

#include <string>

#include "base/fields.hpp"

namespace parlor::wordmonger {

struct TrophyCard {
    /// A cup, which is only an outline until it is earned.
    std::string art;
    std::string name;
    std::string task;
    /// "earned", or how far the player has come.
    std::string status;
    bool earned = false;
    /// From 0 to 1.
    double share = 0;

    PARLOR_FIELDS(TrophyCard, art, name, task, status, earned, share)
};

}  // namespace parlor::wordmonger
