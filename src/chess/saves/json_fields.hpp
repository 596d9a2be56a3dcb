#pragma once

// What this folder's saved forms share.

#include <array>
#include <chrono>
#include <optional>
#include <string_view>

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

// What a form can hold. These are wider than anything that the game offers, and never narrow, so that a
// change of tuning cannot make a save unreadable.
inline constexpr std::chrono::seconds latest_saved_time = std::chrono::years(8000);
inline constexpr std::chrono::seconds longest_saved_clock = std::chrono::weeks(1);
inline constexpr std::chrono::milliseconds longest_saved_engine_move = std::chrono::days(1);
inline constexpr int highest_saved_rating = 10'000;

/// Nothing if `name` is not a level that can be an opponent.
std::optional<Level> opponent_level(std::string_view name);

Timestamp time_in(const Field& field);

Json json_of(const Opponent& opponent);
Opponent opponent_in(const Field& json);

Json json_of(const Terms& terms);
Terms terms_in(const Field& json);

}  // namespace parlor::chess::fields
