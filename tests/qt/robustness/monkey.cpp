#include "qt/robustness/monkey.hpp"

#include <QQmlEngine>
#include <QTest>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "qt/support/test_host.hpp"

namespace parlor::testing {
namespace {

/// Each event gets a frame, but painting is dear, so most frames are transparent.
constexpr int events_a_painting = 40;
/// Building a page costs more still, so the monkey is slow to leave one.
constexpr int one_in_to_leave = 12;

constexpr std::array monkey_keys{
    Qt::Key_Tab,      Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Return,    Qt::Key_Return, Qt::Key_Space,
    Qt::Key_Left,     Qt::Key_Right,  Qt::Key_Up,      Qt::Key_Down,      Qt::Key_Home,   Qt::Key_End,
    Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Delete,  Qt::Key_Backspace, Qt::Key_H,      Qt::Key_U};
constexpr std::array monkey_texts{"e4", "Nf3", "a", "O-O", " ", "é", "象", "😀", "<b>", "%1", "=1", "'\""};
constexpr std::array monkey_sizes{QSize(272, 480), QSize(320, 480), QSize(390, 780), QSize(1280, 720)};

std::string type_of(const ui::AnyView& view) {
    json::Json json;
    view.write(json);
    return json.at(json::type_member);
}

bool is_way_out(const QQuickItem& control) {
    return control.objectName() == "back" || control.objectName() == "leave";
}

void collect_controls(QQuickItem& item, std::vector<QQuickItem*>& controls) {
    if (item.isVisible() && item.isEnabled()) {
        if (item.acceptedMouseButtons() != Qt::NoButton && item.inherits("QQuickControl")) {
            controls.push_back(&item);
        }
        for (QQuickItem* child : item.childItems()) {
            collect_controls(*child, controls);
        }
    }
}

}  // namespace

void Monkey::Clock::start() {
    elapsed_ms_ = 0;
    QAnimationDriver::start();
}

void Monkey::Clock::pass(int milliseconds) {
    if (isRunning()) {
        elapsed_ms_ += milliseconds;
        advance();
    }
}

Monkey::Monkey(WindowDriver& app, const std::filesystem::path& home, std::uint64_t seed)
    : app_(app), random_(seed) {
    clock_.install();
    app_.window().installEventFilter(this);
    app_.host().runs_programs = false;
    std::vector<File> files;
    for (const auto& file : std::filesystem::directory_iterator(home)) {
        files.push_back(DiskFiles::file_at(file));
    }
    std::ranges::sort(files, {}, &File::name);
    app_.host().pick = [this, files](const FileKind& /*kind*/) { return random_.pick(files); };
}

bool Monkey::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::UpdateRequest && !std::exchange(frame_due_, false);
}

std::string Monkey::act() {
    std::string done = give_input();
    app_.window().contentItem()->setOpacity(random_.chance(1, events_a_painting) ? 1 : 0);
    // Now and then the next event comes in the middle of an animation.
    pass_time(random_.chance(1, 5) ? random_.below(100) : 500);
    return done;
}

std::string Monkey::give_input() {
    const int roll = random_.below(500);
    if (roll < 120) {
        return tap_a_control();
    }
    if (roll < 300) {
        return press_a_key();
    }
    if (roll < 340) {
        return play();
    }
    if (roll < 430) {
        app_.tap(any_point(), any_pointer());
        return "tap";
    }
    if (roll < 490) {
        const QPoint from = any_point();
        const QPoint to = any_point();
        app_.drag(from, to, any_pointer());
        return "drag";
    }
    if (roll < 497) {
        return use_two_fingers();
    }
    const QSize size = random_.chance(3, 4) ? random_.pick(monkey_sizes)
                                            : QSize{random_.between(272, 1400), random_.between(272, 900)};
    app_.window().resize(size);
    return fmt::format("resize to {}x{}", size.width(), size.height());
}

std::string Monkey::tap_a_control() {
    std::vector<QQuickItem*> controls;
    collect_controls(app_.item("topmost"), controls);
    if (controls.empty()) {
        return press_a_key();
    }
    const QQuickItem& control = *random_.pick(controls);
    if (is_way_out(control) && !random_.chance(1, one_in_to_leave)) {
        return press_a_key();
    }
    std::string done = "tap " + control.objectName().toStdString();
    const QPoint middle = control.mapToScene(control.boundingRect().center()).toPoint();
    if (!QRect({}, app_.window().size()).contains(middle)) {
        app_.key(Qt::Key_PageDown);
        return "page down";
    }
    app_.tap(middle, random_.chance(1, 2) ? Pointer::Mouse : Pointer::Finger);
    return done;
}

std::string Monkey::press_a_key() {
    if (random_.chance(1, 5)) {
        const char* text = random_.pick(monkey_texts);
        app_.type(text);
        return fmt::format("type {}", text);
    }
    const Qt::Key key = random_.chance(1, 3 * one_in_to_leave)
                            ? random_.pick(std::array{Qt::Key_Escape, Qt::Key_Back})
                            : random_.pick(monkey_keys);
    const QQuickItem* focused = app_.window().activeFocusItem();
    if (focused != nullptr && is_way_out(*focused) && !random_.chance(1, one_in_to_leave)) {
        app_.key(Qt::Key_Tab);
        return "key Tab";
    }
    app_.key(key, random_.chance(1, 8) ? Qt::ShiftModifier : Qt::NoModifier);
    return "key " + QKeySequence(key).toString().toStdString();
}

std::string Monkey::use_two_fingers() {
    app_.press(any_point(), Pointer::Finger, 0);
    app_.press(any_point(), Pointer::Finger, 1);
    app_.move(any_point(), Pointer::Finger, 0);
    // Whatever the fingers hold may go from under them.
    std::string done = "two fingers and " + press_a_key();
    app_.release(Pointer::Finger, 0);
    app_.release(Pointer::Finger, 1);
    return done;
}

/// Blind input alone would seldom see the end of a level or a game.
std::string Monkey::play() {
    if (run_on_screen(app_) != nullptr && random_.chance(1, 4)) {
        app_.skip(std::chrono::seconds(random_.below(90)));
        return "wait";
    }
    return play_chess_move(app_, random_) || play_word_or_slide(app_, random_) ? "move" : tap_a_control();
}

QPoint Monkey::any_point() {
    // QTest takes (0, 0) to mean the middle.
    return {random_.between(1, app_.window().width() - 1), random_.between(1, app_.window().height() - 1)};
}

Pointer Monkey::any_pointer() {
    return random_.pick(std::array{Pointer::Mouse, Pointer::Finger, Pointer::RightButton});
}

bool Monkey::escape_to_launcher() {
    constexpr int most_presses = 30;
    for (int press = 0; press < most_presses && screen() != "LauncherView"; ++press) {
        // Escape pauses a run and resumes it, so here the way out is the dialog's other button.
        if (run_on_screen(app_) != nullptr && app_.find("resume") != nullptr) {
            app_.key(Qt::Key_Tab);
            app_.key(Qt::Key_Return);
        } else {
            app_.key(Qt::Key_Escape);
        }
        pass_time(1000);
    }
    return screen() == "LauncherView";
}

void Monkey::rest() {
    pass_time(10'000);
    QTest::qWait(400);  // Closed pages linger in real time.
    qmlEngine(&app_.window())->collectGarbage();
    pass_time(10'000);
}

void Monkey::pass_time(int milliseconds) {
    for (int half = 0; half < 2; ++half) {
        QCoreApplication::processEvents();
        clock_.pass(milliseconds / 2);
        app_.skip(std::chrono::milliseconds(milliseconds / 2));
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    frame_due_ = true;
    QEvent frame(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(&app_.window(), &frame);
}

std::string Monkey::screen() const {
    const auto* dialog = app_.top_view().as<ui::PlainDialog>();
    const std::string page =
        app_.page_view().as<ui::PlainPage>() != nullptr ? app_.title() : type_of(app_.page_view());
    return app_.top_view() == app_.page_view()
               ? page
               : page + "/" + (dialog != nullptr ? dialog->title : type_of(app_.top_view()));
}

}  // namespace parlor::testing
