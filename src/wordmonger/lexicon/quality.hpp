#pragma once

namespace parlor::wordmonger {

/// The quality of an everyday word, and that of the rarest.
inline constexpr int lowest_quality = 1;
inline constexpr int highest_quality = 5;

}  // namespace parlor::wordmonger
