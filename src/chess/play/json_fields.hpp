#pragma once

// What the readers of this folder's saved forms share.

#include <array>

#include "chess/engine/level.hpp"
#include "chess/play/timestamp.hpp"
#include "storage/form.hpp"

namespace parlor::chess::fields {

using Json = nlohmann::json;
using storage::Field;
using storage::Form;

/// In the order of `Color`.
inline constexpr std::array color_names{"white", "black"};

Timestamp time_in(const Field& field);

/// One of `opponent_levels`.
Level level_in(const Field& field);

}  // namespace parlor::chess::fields
