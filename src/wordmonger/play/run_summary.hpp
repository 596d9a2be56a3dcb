#pragma once

#include <string>

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// A run's result, and how often each hazard came.
struct RunSummary {
    int score = 0;
    int level = 0;
    int seconds = 0;
    int words = 0;
    int bombs = 0;
    int locks = 0;
    int rockets = 0;
    int eggs = 0;
    int rushes = 0;

    /// Takes in the latest events, and the state that they led to.
    void note(const State& state, const Events& events);

    bool operator==(const RunSummary&) const = default;
};

/// One line of JSON, without a line break.
std::string json_line(const RunSummary& summary);

}  // namespace parlor::wordmonger
