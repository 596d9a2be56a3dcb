#pragma once

#include <optional>

#include "wordmonger/play/solver.hpp"

namespace parlor::wordmonger {

/// The best word within one slide that the game may suggest, if there is one.
std::optional<Offer> best_hint(const State& state, const Lexicon& lexicon);

/// What is left of `hint` once the player has given `command`: its word, if that was its slide.
std::optional<Offer> hint_after(Offer hint, const Command& command);

}  // namespace parlor::wordmonger
