#pragma once

#include "base/parallel.hpp"

namespace parlor {

/// The machine's cores, as real threads. If the system refuses a thread, the work goes on with fewer.
Workers system_workers();

}  // namespace parlor
