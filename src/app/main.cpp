#include <cstdio>

#include <QGuiApplication>

#include "app/application.hpp"
#include "base/exit_status.hpp"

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
        std::fputs(
            "parlor: there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set).\n"
            "These need none: parlor-chess --help, parlor-words --help\n",
            stderr);
        return parlor::exit_bad_input;
    }
    int qt_argc = 1;  // The arguments are all ours; Qt would take some of them for its own.
    const QGuiApplication qt(qt_argc, argv);
    const parlor::Application application(*options);
    return application.window() == nullptr ? parlor::exit_bad_input : QGuiApplication::exec();
}
