#include "wordmonger/screens/wordmonger_module.hpp"

namespace parlor::wordmonger {

void add_jobs([[maybe_unused]] JobTable& jobs) {}

}  // namespace parlor::wordmonger
