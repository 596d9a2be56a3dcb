#pragma once

#include <nlohmann/json_fwd.hpp>

#include "store/form.hpp"
#include "wordmonger/rules/variant.hpp"

namespace parlor::wordmonger {

/// An object with only the members that differ from a plain run's.
nlohmann::json variant_json(const Variant& variant);

/// The member `variant` of a saved run or a replay, which must suit `mode`. Without one the run is plain.
Variant variant_in(const storage::Field& root, Mode mode);

}  // namespace parlor::wordmonger
