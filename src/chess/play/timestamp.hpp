#pragma once

#include <algorithm>
#include <chrono>

namespace parlor::chess {

using Timestamp = std::chrono::sys_seconds;

/// Saved times are seconds since 1970, so a clock that is set earlier reads as then.
inline Timestamp current_time() {
    return std::max(Timestamp{}, std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

}  // namespace parlor::chess
