#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"

namespace parlor::chess {

/// Another program, spoken to in lines on its standard input and output. No call outlasts its deadline.
class ChildProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;
    enum class Failure { Closed, TimedOut };

    /// `command` is the program, looked for on the PATH, and its arguments. No shell reads them.
    /// `farewell` is the line that asks it to leave.
    static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> command,
                                                       std::string farewell);

    /// A process, and the socket that is its input and output.
    struct Child {
        int id;
        int socket;
    };

    /// `guard` leads the process group of `program`.
    ChildProcess(Child program, Child guard, std::string farewell)
        : program_(program), guard_(guard), farewell_(std::move(farewell)) {}
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Says the farewell, waits a moment, and kills whatever is left of the program and of those it started.
    ~ChildProcess();

    Result<void, Failure> write_line(std::string_view line, Deadline deadline);

    /// The next line, without its "\n". An endless one is handed over in pieces.
    Result<std::string, Failure> read_line(Deadline deadline);

private:
    bool wait_for(short events, Deadline deadline) const;

    Child program_;
    Child guard_;
    std::string farewell_;
    std::string unread_;
};

}  // namespace parlor::chess
