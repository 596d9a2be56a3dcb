#include "host/job.hpp"

#include <exception>

namespace parlor {

JobEvent JobTable::run(const JobOrder& order, const JobContext& context) const {
    const auto function = functions_.find(order.kind);
    if (function == functions_.end()) {
        return {order.id, JobState::Failed, "this platform cannot run a " + order.kind};
    }
    try {
        return {order.id, JobState::Done, function->second(order.request, context)};
    } catch (const std::exception& error) {
        return {order.id, JobState::Failed, error.what()};
    }
}

}  // namespace parlor
