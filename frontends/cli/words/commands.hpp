#pragma once

#include <functional>

#include "base/result.hpp"
#include "cli/words/run.hpp"

namespace CLI {
class App;
}

namespace parlor::wordmonger::cli {

/// Carries a command out once its arguments are parsed. A failure means bad input.
using Action = std::function<Result<void>(const Context&)>;

// Each declares its arguments on `command`. A new command is one such file and a row in run.cpp.
Action declare_check(CLI::App& command);
Action declare_define(CLI::App& command);
Action declare_solve(CLI::App& command);
Action declare_bonus(CLI::App& command);
Action declare_simulate(CLI::App& command);
Action declare_replay(CLI::App& command);
Action declare_daily(CLI::App& command);
Action declare_journey(CLI::App& command);

}  // namespace parlor::wordmonger::cli
