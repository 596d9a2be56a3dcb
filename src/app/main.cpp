#include <cstdio>
#include <filesystem>

#include <QGuiApplication>
#include <QQuickWindow>

#include <fmt/core.h>

#include "app/application.hpp"
#include "app/renderer.hpp"
#include "base/exit_status.hpp"
#include "platform/audio/speaker.hpp"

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
    const auto options = parlor::parse_launch_options(argc, argv);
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
    parlor::choose_renderer();
    QGuiApplication::setDesktopFileName("parlor");
    int qt_argc = 1;  // The arguments are all ours; Qt would take some of them for its own.
    const QGuiApplication qt(qt_argc, argv);
    parlor::Application application(*options);
    if (application.window() == nullptr) {
        return parlor::exit_bad_input;
    }
    // Finding an audio device can be slow, so it waits for the first frame.
    parlor::Speaker speaker(application.sound().mixer(), parlor::Sound::sample_rate_hz);
    QObject::connect(
        application.window(), &QQuickWindow::frameSwapped, &speaker,
        [&speaker] { speaker.start(QThread::TimeCriticalPriority); }, Qt::SingleShotConnection);
    return QGuiApplication::exec();
}
