#pragma once

// The one kind of background work. A job is a request and a reply, both plain values, and a function from one
// to the other. They travel as JSON, so the function may run on a thread or in a Worker.
//
//     struct HintRequest { using Reply = Hint; std::string fen; PARLOR_FIELDS(HintRequest, fen) };
//     Hint run_job(const HintRequest& request, const JobContext& context);

#include <atomic>
#include <functional>
#include <map>
#include <string>

#include "base/json.hpp"
#include "base/parallel.hpp"
#include "host/file.hpp"

namespace parlor {

struct JobOrder {
    int id = 0;
    /// The name of the request's type.
    std::string kind;
    std::string request;

    PARLOR_FIELDS(JobOrder, id, kind, request)
};

PARLOR_ENUM(JobState, Running, Done, Failed)

/// News of a job: its progress, its reply, or the cause of its failure.
struct JobEvent {
    int id = 0;
    JobState state = JobState::Done;
    std::string value;

    PARLOR_FIELDS(JobEvent, id, state, value)
};

/// What a running job may use.
struct JobContext {
    /// Once this is set the job should return soon. Its reply is then dropped.
    const std::atomic<bool>& stop;
    const FileReader& files;
    Workers workers;
    std::function<void(std::string)> send_progress;

    /// Each report wakes the interface, so send a few each second at most.
    template <HasFields Progress>
    void report(const Progress& progress) const {
        send_progress(json::encode(progress));
    }
};

/// The function for each kind of request.
class JobTable {
public:
    template <HasFields Request>
    void add() {
        add<Request>(
            [](const Request& request, const JobContext& context) { return run_job(request, context); });
    }

    /// For a job that only some hosts can run.
    template <HasFields Request>
    void add(std::function<typename Request::Reply(const Request&, const JobContext&)> function) {
        functions_[std::string(Request::type_name)] = [function](const std::string& request,
                                                                 const JobContext& context) {
            return json::encode(function(json::decode<Request>(request), context));
        };
    }

    /// Blocks until the job ends. One that throws comes back as a failure.
    JobEvent run(const JobOrder& order, const JobContext& context) const;

private:
    std::map<std::string, std::function<std::string(const std::string&, const JobContext&)>> functions_;
};

}  // namespace parlor
