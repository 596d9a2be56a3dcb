#pragma once

#include <string>
#include <string_view>

#include "store/form.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::wordmonger {

using LoadError = storage::FormError;

/// A JSON snapshot of the whole run. It names its version of the rules, and does not depend on the lexicon.
std::string encode(const State& state);

/// The run that `encode` saved. Any text may be given: a state is returned only if the rules can play it.
/// Its structure is checked, but not whether the numbers of the rules could have led to it.
Result<State, LoadError> decode(std::string_view text);

}  // namespace parlor::wordmonger
