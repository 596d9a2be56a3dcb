#pragma once

// What this folder's saved forms share.

#include <array>

#include "chess/play/match.hpp"
#include "chess/play/timestamp.hpp"
#include "store/form.hpp"

namespace parlor::chess::fields {

using Json = nlohmann::json;
using storage::Field;
using storage::Form;

// Each is in the order of its enumeration.
inline constexpr std::array color_names{"white", "black"};
inline constexpr std::array variant_names{"standard", "chess960"};

Timestamp time_in(const Field& field);

Json json_of(const Opponent& opponent);
Opponent opponent_in(const Field& json);

Json json_of(const Terms& terms);
Terms terms_in(const Field& json);

}  // namespace parlor::chess::fields
