#include "qt/host/application.hpp"

#include <QFile>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlComponent>
#include <QQuickWindow>
#include <QScreen>

#include "native/storage/data_folder.hpp"
#include "qt/host/components.hpp"
#include "qt/host/qt_host.hpp"

namespace parlor::qt {
namespace {

QString data_folder(const LaunchOptions& options) {
    return options.data_folder.isEmpty() ? QFile::decodeName(storage::default_data_folder().c_str())
                                         : options.data_folder;
}

QSize first_size(const LaunchOptions& options) {
    if (options.size.isValid()) {
        return options.size;
    }
    const QSize screen = QGuiApplication::primaryScreen()->availableSize();
    return (screen.width() > screen.height() ? QSize(1280, 720) : QSize(390, 780)).boundedTo(screen);
}

AppLink& prepared_link(QQmlEngine& engine) {
    engine.addImportPath("qrc:/qt/qml");
    AppLink& link = AppLink::of(engine);
    // The engine deletes its own singletons in any order, and the others have bindings to this one's views.
    QQmlEngine::setObjectOwnership(&link, QQmlEngine::CppOwnership);
    link.setParent(&engine);
    return link;
}

}  // namespace

Application::Application(const LaunchOptions& options, const MakeHost& make_host)
    : link_(prepared_link(engine_)),
      host_(make_host ? make_host(data_folder(options), link_)
                      : std::make_unique<QtHost>(data_folder(options), link_)) {
    QGuiApplication::setWindowIcon(QIcon(":/art/app/icon.svg"));
    // The same glyphs under every renderer, and crisper light headings than distance fields give.
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);

    auto [entries, report] = host_->open_data();
    app_ = std::make_unique<App>(*host_, options.launch, std::move(entries), report);
    if (!options.file.isEmpty()) {
        app_->dispatch(Dropped{DiskFiles::file_at(QFile::encodeName(options.file).toStdString())});
    }
    connect(host_.get(), &QtHost::acted, this, &Application::dispatch);
    connect(&link_, &AppLink::acted, this, &Application::dispatch);

    const ui::Update first = app_->take_update();
    link_.show_views(first);
    const QSize size = first_size(options);
    window_.reset(qobject_cast<QQuickWindow*>(
        component_named("Main", link_)
            .createWithInitialProperties({{"width", size.width()}, {"height", size.height()}})));
    // Reading the music's score can wait until the window is up.
    QTimer::singleShot(0, this, [this, first] {
        play(first.effects);
        emit updated(first);
        busy_ = false;
        dispatch(Wake{});
    });
}

Application::~Application() {
    busy_ = true;
    app_->dispatch(Closing{});
    // Some items are only marked for deletion. One that outlived the engine would crash if it were still
    // animating.
    window_.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Application::dispatch(const Action& action) {
    waiting_.push_back(action);
    if (std::exchange(busy_, true)) {
        return;
    }
    for (; !waiting_.empty(); waiting_.pop_front()) {
        app_->dispatch(waiting_.front());
        const ui::Update update = app_->take_update();
        link_.show_views(update);
        play(update.effects);
        emit updated(update);
    }
    busy_ = false;
}

void Application::play(const std::vector<ui::AnyView>& effects) {
    for (const ui::AnyView& effect : effects) {
        link_.play(effect);
        if (const auto played = sounds_.play(effect); !played) {
            qWarning("A sound could not be played: %s", played.error().message.c_str());
        }
        if (effect.as<ui::Quit>() != nullptr) {
            emit finished();
        }
    }
}

}  // namespace parlor::qt
