#include "qt/host/display.hpp"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>

#include <fmt/format.h>

#include "base/exit_status.hpp"

namespace parlor::qt {
namespace {

/// What a message handler needs, since it can be given nothing.
struct Opening {
    std::filesystem::path program;
    QStringList warnings;
};

Opening& opening() {
    static Opening state;
    return state;
}

bool is_display_named() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

[[noreturn]] void end_without_display(const std::string& cause) {
    // The other programs are called the way that this one was.
    const std::filesystem::path folder = opening().program.parent_path();
    fmt::print(
        stderr,
        "parlor: there is no display to open a window on ({}).\nThese need none:\n  {} --help\n  {} --help\n",
        cause, (folder / "parlor-chess").string(), (folder / "parlor-words").string());
    std::_Exit(exit_bad_input);
}

/// Qt warns of the cause, and then aborts with advice to reinstall.
void hear_qt(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    opening().warnings.append(message);
    if (type == QtFatalMsg) {
        end_without_display(opening().warnings.front().simplified().toStdString());
    }
}

}  // namespace

std::unique_ptr<QGuiApplication> open_display(int& argc, char** argv) {
    opening().program = argv[0];
    if (!is_display_named()) {
        end_without_display("neither DISPLAY nor WAYLAND_DISPLAY is set");
    }
    const QtMessageHandler usual = qInstallMessageHandler(hear_qt);
    auto gui = std::make_unique<QGuiApplication>(argc, argv);
    qInstallMessageHandler(usual);
    for (const QString& warning : std::as_const(opening().warnings)) {
        qWarning().noquote() << warning;
    }
    return gui;
}

}  // namespace parlor::qt
