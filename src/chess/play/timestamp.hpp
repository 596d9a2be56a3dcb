#pragma once

#include <chrono>

namespace parlor::chess {

using Timestamp = std::chrono::sys_seconds;

}  // namespace parlor::chess
