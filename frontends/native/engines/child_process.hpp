#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "base/result.hpp"

namespace parlor::chess {

/// Another program, spoken to in lines on its standard input and output. No call outlasts its deadline.
class ChildProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;
    enum class Failure { Closed, TimedOut };

    /// `command` is the program, looked for on the PATH, and its arguments. No shell is involved.
    static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> command);

    /// Takes over a child, and the socket that is its input and output.
    ChildProcess(pid_t id, int socket) : id_(id), socket_(socket) {}
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Ends the program's input, and kills it if it has not left a moment later.
    ~ChildProcess();

    Result<void, Failure> write_line(std::string_view line, Deadline deadline);

    /// The next line, without its "\n". An endless one is handed over in pieces.
    Result<std::string, Failure> read_line(Deadline deadline);

private:
    bool wait_for(short events, Deadline deadline) const;

    pid_t id_;
    int socket_;
    std::string unread_;
};

}  // namespace parlor::chess
