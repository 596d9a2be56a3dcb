#pragma once

#include <string_view>

#include "store/form.hpp"
#include "store/store.hpp"

namespace parlor::wordmonger {

/// Reads a stored value as the game would, and changes nothing. Tells damage from a newer release's value.
/// A key outside WordMonger's collections passes.
Result<void, storage::FormError> check_value(const storage::Key& key, std::string_view text);

}  // namespace parlor::wordmonger
