#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <QQuickItem>
#include <QQuickWindow>

#include "qt/host/launch_options.hpp"
#include "store/store.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::qt {
class Application;
}

namespace parlor::testing {

class TestHost;

enum class Pointer { Mouse, RightButton, Finger };

/// Runs the real application on a temporary data folder, and sends it the events that a player would.
///
/// Items are named by `objectName`, which for a control is its key, and only those on screen count: not the
/// ones that are hidden, on a covered page, or behind a dialog. Whatever is waited for in vain throws, which
/// fails the test.
class WindowDriver {
public:
    /// Starts with seed 1 at 390x780 unless `options` says otherwise, and with `stored` already saved.
    explicit WindowDriver(qt::LaunchOptions options = {}, const storage::Changes& stored = {});
    ~WindowDriver();

    /// Closes the application and opens it again on the same data.
    void restart();

    qt::Application& application() const { return *application_; }
    TestHost& host() const { return *host_; }
    /// Lets time pass at once for the application, but not for animations.
    void skip(std::chrono::milliseconds time) const;
    /// The view of the topmost page, and of the topmost page or dialog.
    const ui::AnyView& page_view() const { return views_.at(layers_.pages.back().key); }
    const ui::AnyView& top_view() const;
    /// Draws a view that the application did not make, until the page next changes.
    void draw_on_page(const ui::AnyView& view) const;
    std::string title() const { return layers_.pages.back().title; }
    QQuickWindow& window() const;
    void resize(QSize size) const;
    QString data_folder() const { return options_.data_folder; }

    /// The item if it is on screen now, or null.
    QQuickItem* find(const QString& name) const;
    /// Waits for the item to be on screen.
    QQuickItem& item(const QString& name) const;
    QString text_of(const QString& name) const { return item(name).property("text").toString(); }
    /// Whether any text on screen contains `words`.
    bool shows(const QString& words) const;
    /// Every item on screen.
    std::vector<QQuickItem*> items() const;

    void wait_until(const std::function<bool()>& condition, const char* what) const;
    void wait_for_text(const QString& words) const;

    /// Waits for the control to be enabled and at rest, scrolls to it, and clicks or taps its middle.
    void click(const QString& name, Pointer pointer = Pointer::Mouse);

    /// The middle of a cell, counted from the top left, of an item that is a square grid.
    QPoint cell(const QString& grid, int cells_across, int column, int row) const;

    void press(QPoint point, Pointer pointer, int finger = 0);
    /// Moves in several steps from where the pointer is.
    void move(QPoint point, Pointer pointer, int finger = 0);
    void release(Pointer pointer, int finger = 0);
    void tap(QPoint point, Pointer pointer);
    void drag(QPoint from, QPoint to, Pointer pointer);

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::NoModifier) const;
    void type(const QString& text) const;
    /// Answers the file dialog once it is open.
    void choose_file(const QString& path) const;

    /// Saves a picture of the window as NAME.png if PARLOR_SCREENSHOTS names a folder. It first lets the
    /// screen come to rest, or waits only PARLOR_SCREENSHOT_DELAY milliseconds to catch an animation.
    void screenshot(const QString& name) const;
    /// The same at each size in turn, ending at 390x780.
    void screenshots(const QString& name) const;

private:
    void start();
    void follow(const ui::Update& update);
    /// One touch event, which like a real one lists every finger that is down.
    void touch(int finger, QEventPoint::State state);
    QQuickItem& item_at_rest(const QString& name) const;

    TemporaryFolder folder_;
    qt::LaunchOptions options_;
    std::unique_ptr<qt::Application> application_;
    TestHost* host_ = nullptr;
    ui::WindowView layers_;
    std::map<int, ui::AnyView> views_;
    std::map<int, QPoint> pointers_;
};

}  // namespace parlor::testing
