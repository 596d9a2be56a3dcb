#include "qt/support/window_driver.hpp"

#include <algorithm>
#include <stdexcept>

#include <QQmlEngine>
#include <QTest>

#include "native/storage/data_folder.hpp"
#include "qt/host/application.hpp"
#include "qt/support/test_host.hpp"

namespace parlor::testing {
namespace {

/// Long enough for a loaded machine; only a failing test waits it out.
constexpr int patience_ms = 60000;

QPointingDevice* touchscreen() {
    static QPointingDevice* const device = QTest::createTouchDevice();
    return device;
}

Qt::MouseButton button_of(Pointer pointer) {
    return pointer == Pointer::RightButton ? Qt::RightButton : Qt::LeftButton;
}

void collect_shown(QQuickItem* item, std::vector<QQuickItem*>& shown) {
    const QVariant on_top = item->property("isTop");
    if (!item->isVisible() || (on_top.isValid() && !on_top.toBool())) {
        return;
    }
    shown.push_back(item);
    for (QQuickItem* child : item->childItems()) {
        collect_shown(child, shown);
    }
}

void scroll_to(QQuickItem& item) {
    for (QQuickItem* ancestor = item.parentItem(); ancestor != nullptr; ancestor = ancestor->parentItem()) {
        if (ancestor->inherits("QQuickFlickable") && ancestor->property("bottomInset").isValid()) {
            QMetaObject::invokeMethod(ancestor, "reveal", Q_ARG(QQuickItem*, &item));
        }
    }
}

}  // namespace

WindowDriver::WindowDriver(qt::LaunchOptions options, const storage::Changes& stored)
    : options_(std::move(options)) {
    if (options_.data_folder.isEmpty()) {
        options_.data_folder = QString::fromStdString(folder_.path().string());
    }
    options_.launch.seed = options_.launch.seed.value_or(1);
    options_.size = options_.size.isValid() ? options_.size : QSize(390, 780);
    if (!stored.empty() && !storage::DataFolder(options_.data_folder.toStdString()).write(stored)) {
        throw std::runtime_error("the stored entries could not be written");
    }
    start();
}

WindowDriver::~WindowDriver() = default;

void WindowDriver::start() {
    application_ =
        std::make_unique<qt::Application>(options_, [this](const QString& folder, qt::AppLink& link) {
            auto host = std::make_unique<TestHost>(folder, link);
            host_ = host.get();
            return host;
        });
    layers_ = {};
    QObject::connect(application_.get(), &qt::Application::updated,
                     [this](const ui::Update& update) { follow(update); });
    wait_until([this] { return !layers_.pages.empty(); }, "the first update");
    if (!QTest::qWaitForWindowActive(&window(), patience_ms)) {
        throw std::runtime_error("the window did not open");
    }
}

void WindowDriver::follow(const ui::Update& update) {
    for (const ui::ScreenView& screen : update.screens) {
        views_[screen.key] = screen.content;
    }
    if (update.window) {
        layers_ = *update.window;
        std::erase_if(views_, [this](const auto& view) {
            return std::ranges::count(layers_.pages, view.first, &ui::Layer::key) == 0 &&
                   std::ranges::count(layers_.dialogs, view.first, &ui::Layer::key) == 0;
        });
    }
}

const ui::AnyView& WindowDriver::top_view() const {
    return layers_.pages.back().top ? page_view() : views_.at(layers_.dialogs.back().key);
}

void WindowDriver::draw_on_page(const ui::AnyView& view) const {
    qt::AppLink::of(*qmlEngine(&window())).show_views({.screens = {{layers_.pages.back().key, view}}});
}

void WindowDriver::skip(std::chrono::milliseconds time) const {
    host_->skip(time);
}

void WindowDriver::restart() {
    application_.reset();
    start();
}

QQuickWindow& WindowDriver::window() const {
    return application_->window();
}

void WindowDriver::resize(QSize size) const {
    window().resize(size);
    wait_until([&] { return window().contentItem()->size() == QSizeF(size); }, "the new size");
}

std::vector<QQuickItem*> WindowDriver::items() const {
    std::vector<QQuickItem*> shown;
    collect_shown(window().contentItem(), shown);
    return shown;
}

QQuickItem* WindowDriver::find(const QString& name) const {
    const auto shown = items();
    const auto found = std::ranges::find(shown, name, &QObject::objectName);
    return found == shown.end() ? nullptr : *found;
}

QQuickItem& WindowDriver::item(const QString& name) const {
    QQuickItem* found = nullptr;
    wait_until([&] { return (found = find(name)) != nullptr; }, qPrintable(name));
    return *found;
}

QQuickItem& WindowDriver::item_at_rest(const QString& name) const {
    QQuickItem* found = nullptr;
    QRectF before;
    const auto at_rest = [&] {
        window().grabWindow();  // Rendering settles the layouts.
        found = find(name);
        if (found == nullptr || !found->isEnabled()) {
            return false;
        }
        scroll_to(*found);
        const QRectF now = found->mapRectToScene(found->boundingRect());
        return now == std::exchange(before, now) && !find("topmost")->property("moving").toBool();
    };
    wait_until(at_rest, qPrintable(name));
    return *found;
}

bool WindowDriver::shows(const QString& words) const {
    return std::ranges::any_of(
        items(), [&](QQuickItem* item) { return item->property("text").toString().contains(words); });
}

void WindowDriver::wait_until(const std::function<bool()>& condition, const char* what) const {
    const QDeadlineTimer deadline(patience_ms);
    while (!condition()) {
        if (deadline.hasExpired()) {
            screenshot("failure");
            throw std::runtime_error(std::string("waited in vain for ") + what);
        }
        QTest::qWait(20);
    }
}

void WindowDriver::wait_for_text(const QString& words) const {
    wait_until([&] { return shows(words); }, qPrintable(words));
}

void WindowDriver::click(const QString& name, Pointer pointer) {
    const QQuickItem& control = item_at_rest(name);
    tap(control.mapToScene(control.boundingRect().center()).toPoint(), pointer);
}

QPoint WindowDriver::cell(const QString& grid, int cells_across, int column, int row) const {
    const QQuickItem& board = item_at_rest(grid);
    return board.mapToScene(QPointF(column + 0.5, row + 0.5) * board.width() / cells_across).toPoint();
}

void WindowDriver::press(QPoint point, Pointer pointer, int finger) {
    pointers_[finger] = point;
    if (pointer == Pointer::Finger) {
        touch(finger, QEventPoint::Pressed);
    } else {
        QTest::mousePress(&window(), button_of(pointer), {}, point);
    }
}

void WindowDriver::move(QPoint point, Pointer pointer, int finger) {
    constexpr int steps = 6;
    const QPoint from = pointers_[finger];
    for (int step = 1; step <= steps; ++step) {
        pointers_[finger] = from + (point - from) * step / steps;
        if (pointer == Pointer::Finger) {
            touch(finger, QEventPoint::Updated);
        } else {
            QTest::mouseMove(&window(), pointers_[finger]);
        }
    }
}

void WindowDriver::release(Pointer pointer, int finger) {
    if (pointer == Pointer::Finger) {
        touch(finger, QEventPoint::Released);
    } else {
        QTest::mouseRelease(&window(), button_of(pointer), {}, pointers_[finger]);
    }
    pointers_.erase(finger);
    QCoreApplication::processEvents();
}

void WindowDriver::touch(int finger, QEventPoint::State state) {
    auto event = QTest::touchEvent(&window(), touchscreen());
    for (const auto& [other, point] : pointers_) {
        if (other == finger && state == QEventPoint::Pressed) {
            event.press(other, point);
        } else if (other == finger && state == QEventPoint::Released) {
            event.release(other, point);
        } else {
            event.move(other, point);
        }
    }
}

void WindowDriver::tap(QPoint point, Pointer pointer) {
    press(point, pointer);
    release(pointer);
}

void WindowDriver::drag(QPoint from, QPoint to, Pointer pointer) {
    press(from, pointer);
    move(to, pointer);
    release(pointer);
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(&window(), key, modifiers);
}

void WindowDriver::type(const QString& text) const {
    for (const char32_t code_point : text.toUcs4()) {
        QTest::sendKeyEvent(QTest::Click, &window(), Qt::Key_unknown, QString::fromUcs4(&code_point, 1), {});
    }
}

void WindowDriver::choose_file(const QString& path) const {
    QObject* picker = nullptr;
    wait_until([&] { return (picker = window().findChild<QObject*>("filePicker")) != nullptr; },
               "the file dialog");
    // Its own accept() would take the name that it suggested.
    picker->setProperty("selectedFile", QUrl::fromLocalFile(path));
    picker->setProperty("result", 1);
    QMetaObject::invokeMethod(picker, "close");
    wait_until([&] { return window().findChild<QObject*>("filePicker") == nullptr; },
               "the file dialog to close");
}

void WindowDriver::screenshot(const QString& name) const {
    const QString folder = qEnvironmentVariable("PARLOR_SCREENSHOTS");
    if (!folder.isEmpty()) {
        QTest::qWait(qEnvironmentVariableIsSet("PARLOR_SCREENSHOT_DELAY")
                         ? qEnvironmentVariableIntValue("PARLOR_SCREENSHOT_DELAY")
                         : 700);
        window().grabWindow().save(
            QString("%1/%2-%3x%4.png").arg(folder, name).arg(window().width()).arg(window().height()));
    }
}

void WindowDriver::screenshots(const QString& name) const {
    if (qEnvironmentVariableIsSet("PARLOR_SCREENSHOTS")) {
        for (const QSize size : {QSize(272, 480), QSize(1280, 720), QSize(390, 780)}) {
            resize(size);
            screenshot(name);
        }
    }
}

}  // namespace parlor::testing
