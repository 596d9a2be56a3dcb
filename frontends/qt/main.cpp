#include <QGuiApplication>
#include <QQuickWindow>

#include "qt/audio/speaker.hpp"
#include "qt/host/application.hpp"
#include "qt/host/display.hpp"
#include "qt/host/quit_signals.hpp"
#include "qt/host/renderer.hpp"

int main(int argc, char** argv) {
    const auto options = parlor::qt::parse_launch_options(argc, argv);
    if (!options) {
        return options.error();
    }
    parlor::qt::choose_renderer();
#ifdef PARLOR_WITH_SOUND
    parlor::qt::skip_video_support();
#endif
    QGuiApplication::setDesktopFileName("parlor");
    int qt_argc = 1;  // The arguments are all ours; Qt would take some of them for its own.
    const auto gui = parlor::qt::open_display(qt_argc, argv);
    parlor::qt::quit_on_signals();
    parlor::qt::Application application(*options);
    QObject::connect(&application, &parlor::qt::Application::finished, [] { QCoreApplication::exit(); });
#ifdef PARLOR_WITH_SOUND
    // Finding an audio device can be slow, so it waits for the first frame.
    parlor::qt::Speaker speaker(application.mixer(), parlor::qt::Application::sample_rate_hz);
    QObject::connect(
        &application.window(), &QQuickWindow::frameSwapped, &speaker,
        [&speaker] { speaker.start(QThread::TimeCriticalPriority); }, Qt::SingleShotConnection);
#endif
    return QGuiApplication::exec();
}
