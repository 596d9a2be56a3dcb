#include "app/application.hpp"

#include <QGuiApplication>
#include <QIcon>
#include <QLocale>
#include <QQuickWindow>
#include <QRandomGenerator>
#include <QScreen>
#include <QStandardPaths>

#include "base/version.hpp"

namespace parlor {
namespace {

QString data_folder(const LaunchOptions& options) {
    return options.data_folder.isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/parlor"
               : options.data_folder;
}

QSize first_size(const LaunchOptions& options) {
    if (options.size.isValid()) {
        return options.size;
    }
    const QSize screen = QGuiApplication::primaryScreen()->availableSize();
    return (screen.width() > screen.height() ? QSize(1280, 720) : QSize(390, 780)).boundedTo(screen);
}

}  // namespace

Application::Application(const LaunchOptions& options)
    : seed_(options.seed.value_or(QRandomGenerator::system()->generate64())),
      fixed_time_(options.fixed_time),
      saves_(data_folder(options)),
      settings_(saves_.store(), options.language),
      word_monger_(services_for(1)),
      chess_(services_for(2)) {
    follow_language();
    QObject::connect(&language_, &Language::changed, &engine_, [this] { follow_language(); });
    QGuiApplication::setApplicationVersion(QString::fromUtf8(version()));
    QGuiApplication::setWindowIcon(QIcon(":/qt/qml/Parlor/App/art/icon.svg"));
    // The same glyphs under every renderer, and crisper light headings than distance fields give.
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);

    const QSize size = first_size(options);
    engine_.addImportPath("qrc:/qt/qml");
    engine_.setInitialProperties({
        {"width", size.width()},
        {"height", size.height()},
        {"firstGame", options.game},
        {"firstFile", options.file},
        {"saves", QVariant::fromValue(&saves_)},
        {"settings", QVariant::fromValue(&settings_)},
        {"sound", QVariant::fromValue(&sound_)},
        {"wordMonger", QVariant::fromValue(&word_monger_)},
        {"chess", QVariant::fromValue(&chess_)},
    });
    engine_.load(QUrl("qrc:/qt/qml/Parlor/App/Main.qml"));
}

QQuickWindow* Application::window() const {
    return qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
}

void Application::follow_language() {
    engine_.setUiLanguage(QLocale().name());
    engine_.retranslate();
}

Services Application::services_for(std::uint64_t game_number) {
    return {saves_.store(), settings_, lifecycle_, sound_, Random::stream(seed_, game_number), [this] {
                return fixed_time_.isValid() ? fixed_time_ : QDateTime::currentDateTime();
            }};
}

}  // namespace parlor
