#pragma once

#include "wordmonger/rules/outcome.hpp"

namespace parlor::wordmonger {

/// Makes every locked tile plain again.
void open_locks(Outcome& now);

}  // namespace parlor::wordmonger
