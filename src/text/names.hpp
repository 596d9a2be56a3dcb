#pragma once

// What the name of a player, a save or an engine may hold: any script, and no control characters.

#include <string>
#include <string_view>

#include "text/formats.hpp"

namespace parlor::text {

/// In code points.
inline constexpr int longest_name = 32;

struct TypedName {
    std::string text;
    /// Whether some was lost to the limit.
    bool cut = false;
};

/// What a name field keeps of `typed`. It never ends in part of an emoji or an accented letter.
TypedName fit_name(std::string_view typed, const Formats& formats);

/// The name to store for `typed`: fitted, with no spaces at either end.
std::string clean_name(std::string_view typed, const Formats& formats);

}  // namespace parlor::text
