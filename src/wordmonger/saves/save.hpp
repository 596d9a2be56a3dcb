#pragma once

#include <string>
#include <string_view>

#include "store/form.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

/// The version of the saved form that `encode` writes.
inline constexpr int save_version = 1;

using LoadError = storage::FormError;

/// A JSON snapshot of the whole run. It depends on neither the tuning nor the lexicon.
std::string encode(const State& state);

/// The run that `encode` saved. Any text may be given: a state is returned only if the rules can play it.
Result<State, LoadError> decode(std::string_view text);

}  // namespace parlor::wordmonger
