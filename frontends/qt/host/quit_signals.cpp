#include "qt/host/quit_signals.hpp"

#include <QCoreApplication>
#include <QSocketNotifier>

#include "native/posix/system.hpp"

namespace parlor::qt {

void quit_on_signals() {
    if (const auto descriptor = posix::watch_for_quit_signals()) {
        const auto* notifier = new QSocketNotifier(*descriptor, QSocketNotifier::Read, qApp);
        QObject::connect(notifier, &QSocketNotifier::activated, qApp, [] { QCoreApplication::exit(); });
    }
}

}  // namespace parlor::qt
