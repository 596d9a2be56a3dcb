#include "native/posix/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char** environ;
#endif

namespace parlor::chess {
namespace {

constexpr std::chrono::milliseconds time_to_leave{200};
constexpr std::chrono::milliseconds longest_poll{60'000};
constexpr std::size_t longest_line_bytes = std::size_t{1} << 16;

bool should_retry() {
    return errno == EINTR || errno == EAGAIN;
}

#ifdef MSG_NOSIGNAL
constexpr int without_signal = MSG_NOSIGNAL;
#else
constexpr int without_signal = 0;  // SO_NOSIGPIPE does its work
#endif

/// A socket, unlike a pipe, can be written to without SIGPIPE after the child has died.
bool open_socket_pair(std::array<int, 2>& ends) {
#ifdef SOCK_CLOEXEC
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
#else
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
        return false;
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
#ifdef SO_NOSIGPIPE
    const int on = 1;
    setsockopt(ends[0], SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
    return true;
#endif
}

/// Starts `command` in the process group `group`, or in one of its own for 0.
Result<ChildProcess::Child> spawn(std::vector<std::string> command, pid_t group) {
    const auto cannot_start = [&](int error) {
        return fail("cannot start {}: {}", command.front(), std::generic_category().message(error));
    };
    std::array<int, 2> ends{};
    if (!open_socket_pair(ends)) {
        return cannot_start(errno);
    }
    std::vector<char*> arguments(command.size() + 1, nullptr);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);
    pid_t id = 0;
    const int error = posix_spawnp(&id, arguments.front(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        return cannot_start(error);
    }
    return ChildProcess::Child{id, ends[0]};
}

void reap(ChildProcess::Child child) {
    close(child.socket);
    while (waitpid(child.id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command,
                                                          std::string farewell) {
    if (command.empty()) {
        return fail("no program was named");
    }
    // The guard's input ends when this process does, even by a crash. Some engines ignore the end of their
    // own.
    const auto guard = spawn({"/bin/sh", "-c", "read -r line; kill -s KILL 0"}, 0);
    if (!guard) {
        return refuse(guard.error());
    }
    const auto program = spawn(std::move(command), guard->id);
    if (!program) {
        reap(*guard);
        return refuse(program.error());
    }
    return std::make_unique<ChildProcess>(*program, *guard, std::move(farewell));
}

ChildProcess::~ChildProcess() {
    const Deadline deadline = Deadline::clock::now() + time_to_leave;
    static_cast<void>(write_line(farewell_, deadline));
    shutdown(program_.socket, SHUT_WR);
    // Its output ends when it has left.
    while (read_line(deadline)) {
    }
    kill(-guard_.id, SIGKILL);
    kill(program_.id, SIGKILL);  // it may have left the group
    reap(program_);
    reap(guard_);
}

Result<void, ChildProcess::Failure> ChildProcess::write_line(std::string_view line, Deadline deadline) {
    for (std::string unsent = std::string(line) + '\n'; !unsent.empty();) {
        const ssize_t sent =
            send(program_.socket, unsent.data(), unsent.size(), without_signal | MSG_DONTWAIT);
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
        const ssize_t received = recv(program_.socket, bytes.data(), bytes.size(), MSG_DONTWAIT);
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
        pollfd watched{.fd = program_.socket, .events = events, .revents = 0};
        if (poll(&watched, 1, static_cast<int>(wait.count())) > 0) {
            return true;
        }
    }
    return false;
}

}  // namespace parlor::chess
