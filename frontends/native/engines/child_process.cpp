#include "native/engines/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace parlor::chess {
namespace {

constexpr std::chrono::milliseconds time_to_leave{200};
constexpr std::chrono::milliseconds leave_check_interval{2};
constexpr std::chrono::milliseconds longest_poll{60'000};
constexpr std::size_t longest_line_bytes = std::size_t{1} << 16;

bool should_retry() {
    return errno == EINTR || errno == EAGAIN;
}

/// Returns 0 or an error number.
int spawn(std::vector<std::string>& command, int socket, pid_t& id) {
    std::vector<char*> arguments(command.size() + 1, nullptr);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    const int error = posix_spawnp(&id, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command) {
    if (command.empty()) {
        return fail("no program was named");
    }
    const auto cannot_start = [&](int error) {
        return fail("cannot start {}: {}", command.front(), std::generic_category().message(error));
    };
    // A socket, unlike a pipe, can be written to without SIGPIPE after the child has died.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return cannot_start(errno);
    }
    pid_t id = 0;
    const int error = spawn(command, ends[1], id);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        return cannot_start(error);
    }
    return std::make_unique<ChildProcess>(id, ends[0]);
}

ChildProcess::~ChildProcess() {
    shutdown(socket_, SHUT_WR);
    const Deadline deadline = Deadline::clock::now() + time_to_leave;
    while (waitpid(id_, nullptr, WNOHANG) == 0) {
        if (Deadline::clock::now() >= deadline) {
            kill(id_, SIGKILL);
        }
        std::this_thread::sleep_for(leave_check_interval);
    }
    close(socket_);
}

Result<void, ChildProcess::Failure> ChildProcess::write_line(std::string_view line, Deadline deadline) {
    for (std::string unsent = std::string(line) + '\n'; !unsent.empty();) {
        const ssize_t sent = send(socket_, unsent.data(), unsent.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) {
            unsent.erase(0, static_cast<std::size_t>(sent));
        } else if (!should_retry()) {
            return refuse(Failure::Closed);
        } else if (!wait_for(POLLOUT, deadline)) {
            return refuse(Failure::TimedOut);
        }
    }
    return {};
}

Result<std::string, ChildProcess::Failure> ChildProcess::read_line(Deadline deadline) {
    while (unread_.find('\n') == std::string::npos && unread_.size() < longest_line_bytes) {
        if (!wait_for(POLLIN, deadline)) {
            return refuse(Failure::TimedOut);
        }
        std::array<char, 4096> bytes{};
        const ssize_t received = recv(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT);
        if (received > 0) {
            unread_.append(bytes.data(), static_cast<std::size_t>(received));
        } else if (received == 0 || !should_retry()) {
            return refuse(Failure::Closed);
        }
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

bool ChildProcess::wait_for(short events, Deadline deadline) const {
    for (Deadline now; (now = Deadline::clock::now()) < deadline;) {
        const auto wait =
            std::min(std::chrono::ceil<std::chrono::milliseconds>(deadline - now), longest_poll);
        pollfd watched{.fd = socket_, .events = events, .revents = 0};
        if (poll(&watched, 1, static_cast<int>(wait.count())) > 0) {
            return true;
        }
    }
    return false;
}

}  // namespace parlor::chess
