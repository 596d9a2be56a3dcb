#include "screens/jobs.hpp"

namespace parlor::ui {

int Jobs::start(std::string_view kind, std::string request, Handlers handlers) {
    const int id = running_.add(std::move(handlers));
    host_.start_job({id, std::string(kind), std::move(request)});
    return id;
}

void Jobs::cancel(int id) {
    if (running_.remove(id)) {
        host_.cancel_job(id);
    }
}

void Jobs::deliver(const JobEvent& event) {
    const Handlers* handlers = running_.find(event.id);
    if (handlers == nullptr) {
        return;
    }
    // A copy, since the handler may start or cancel jobs.
    const TextHandler handler = event.state == JobState::Done     ? handlers->on_reply
                                : event.state == JobState::Failed ? handlers->on_failure
                                                                  : handlers->on_progress;
    if (event.state != JobState::Running) {
        running_.remove(event.id);
    }
    if (handler) {
        handler(event.value);
    }
}

}  // namespace parlor::ui
