#include <cstdio>
#include <filesystem>

#include <QGuiApplication>
#include <QQuickWindow>

#include <fmt/core.h>

#include "base/exit_status.hpp"
#include "qt/audio/speaker.hpp"
#include "qt/host/application.hpp"
#include "qt/host/quit_signals.hpp"
#include "qt/host/renderer.hpp"

namespace {

bool has_display() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

}  // namespace

int main(int argc, char** argv) {
    const auto options = parlor::qt::parse_launch_options(argc, argv);
    if (!options) {
        return options.error();
    }
    if (!has_display()) {
        // The other programs are called the way that this one was.
        const std::filesystem::path folder = std::filesystem::path(argv[0]).parent_path();
        fmt::print(
            stderr,
            "parlor: there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set).\n"
            "These need none:\n  {} --help\n  {} --help\n",
            (folder / "parlor-chess").string(), (folder / "parlor-words").string());
        return parlor::exit_bad_input;
    }
    parlor::qt::choose_renderer();
    QGuiApplication::setDesktopFileName("parlor");
    int qt_argc = 1;  // The arguments are all ours; Qt would take some of them for its own.
    const QGuiApplication gui(qt_argc, argv);
    parlor::qt::quit_on_signals();
    parlor::qt::Application application(*options);
    QObject::connect(&application, &parlor::qt::Application::finished, [] { QCoreApplication::exit(); });
    // Finding an audio device can be slow, so it waits for the first frame.
    parlor::qt::Speaker speaker(application.mixer(), parlor::qt::Application::sample_rate_hz);
    QObject::connect(
        &application.window(), &QQuickWindow::frameSwapped, &speaker,
        [&speaker] { speaker.start(QThread::TimeCriticalPriority); }, Qt::SingleShotConnection);
    return QGuiApplication::exec();
}
