#include "chess/screens/chess_module.hpp"

namespace parlor::chess {

void add_jobs([[maybe_unused]] JobTable& jobs) {}

}  // namespace parlor::chess
