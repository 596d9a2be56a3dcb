#include "qt/host/quit_signals.hpp"

#include <array>
#include <csignal>

#include <QCoreApplication>
#include <QSocketNotifier>

#include <fcntl.h>
#include <unistd.h>

namespace parlor::qt {
namespace {

/// A signal's handler may do little but write to a pipe, whose other end the event loop watches.
std::array<int, 2> signal_pipe{};

void note_signal(int /*number*/) {
    [[maybe_unused]] const auto written = write(signal_pipe[1], "", 1);
}

}  // namespace

void quit_on_signals() {
    if (pipe(signal_pipe.data()) != 0) {
        return;
    }
    for (const int end : signal_pipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    const auto* notifier = new QSocketNotifier(signal_pipe[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [] { QCoreApplication::exit(); });
    struct sigaction action = {};
    action.sa_handler = note_signal;
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        // One that is ignored, as under nohup, stays so.
        if (struct sigaction before = {};
            sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(number, &action, nullptr);
        }
    }
}

}  // namespace parlor::qt
