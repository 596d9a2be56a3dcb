#pragma once

#include <functional>
#include <string>

#include "host/host.hpp"
#include "screens/callbacks.hpp"

namespace parlor::ui {

/// Takes JSON, or the cause of a failure.
using TextHandler = std::function<void(const std::string&)>;

/// The jobs that are running. News of one that was cancelled is dropped.
class Jobs {
public:
    struct Handlers {
        TextHandler on_reply;
        TextHandler on_failure;
        TextHandler on_progress;
    };

    explicit Jobs(Host& host) : host_(host) {}

    int start(std::string_view kind, std::string request, Handlers handlers);
    void cancel(int id);
    bool is_running(int id) const { return running_.find(id) != nullptr; }

    void deliver(const JobEvent& event);

private:
    Host& host_;
    Callbacks<Handlers> running_;
};

/// Runs one job at a time. Starting another, or destroying it, cancels the one before.
class JobSlot {
public:
    explicit JobSlot(Jobs& jobs) : jobs_(jobs) {}
    JobSlot(const JobSlot&) = delete;
    JobSlot& operator=(const JobSlot&) = delete;
    ~JobSlot() { cancel(); }

    /// `on_failure` gets the cause, in English.
    template <HasFields Request>
    void start(const Request& request, std::function<void(typename Request::Reply)> on_reply,
               TextHandler on_failure) {
        start(Request::type_name, json::encode(request),
              {decoding(std::move(on_reply)), std::move(on_failure)});
    }

    /// For a request that has a `Progress` type.
    template <HasFields Request>
    void start(const Request& request, std::function<void(typename Request::Reply)> on_reply,
               TextHandler on_failure, std::function<void(typename Request::Progress)> on_progress) {
        start(Request::type_name, json::encode(request),
              {decoding(std::move(on_reply)), std::move(on_failure), decoding(std::move(on_progress))});
    }

    void cancel() { jobs_.cancel(id_); }
    bool running() const { return jobs_.is_running(id_); }

private:
    template <class Value>
    static TextHandler decoding(std::function<void(Value)> handler) {
        return [handler](const std::string& text) { handler(json::decode<Value>(text)); };
    }

    void start(std::string_view kind, std::string request, Jobs::Handlers handlers) {
        cancel();
        id_ = jobs_.start(kind, std::move(request), std::move(handlers));
    }

    Jobs& jobs_;
    int id_ = 0;
};

}  // namespace parlor::ui
