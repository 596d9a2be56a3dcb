#pragma once

namespace parlor {

// What every Parlor executable returns to the shell.
inline constexpr int exit_success = 0;
inline constexpr int exit_bad_input = 1;
inline constexpr int exit_bad_usage = 2;

}  // namespace parlor
