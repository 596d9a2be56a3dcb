#include "qt/access/keyboard_player.hpp"

#include <stdexcept>

#include <QAccessible>
#include <QTest>

#include "qt/host/announcer.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::testing {
namespace {

storage::Changes with_reduced_motion(storage::Changes stored) {
    stored[{"settings", "reduced-motion"}] = "on";
    return stored;
}

}  // namespace

KeyboardPlayer::KeyboardPlayer(storage::Changes stored)
    : WindowDriver({}, with_reduced_motion(std::move(stored))) {
    const auto* announcer = window().findChild<qt::Announcer*>();
    QObject::connect(announcer, &qt::Announcer::spoke, &listener_,
                     [this, announcer] { heard_.append(announcer->latest().trimmed()); });
}

KeyboardPlayer::KeyboardPlayer(const wordmonger::State& saved)
    : KeyboardPlayer(storage::Changes{{{"wordmonger.autosaves", "classic"}, encode(saved)}}) {}

void KeyboardPlayer::keys(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers) const {
    for (const Qt::Key each : keys) {
        key(each, modifiers);
    }
}

void KeyboardPlayer::settle() const {
    const auto settled = [&] {
        QTest::qWait(40);
        return !item("navigator").property("focusAdrift").toBool() && item("topmost").hasActiveFocus();
    };
    wait_until(settled, "a control to take the focus");
}

void KeyboardPlayer::choose(std::initializer_list<const char*> names) const {
    constexpr int most_controls = 40;
    for (const char* name : names) {
        const QQuickItem& wanted = item(name);
        for (int presses = 0; !wanted.hasActiveFocus(); ++presses) {
            if (presses == most_controls) {
                throw std::runtime_error(std::string("Tab never reaches ") + name);
            }
            key(Qt::Key_Tab);
        }
        key(Qt::Key_Return);
        settle();
    }
}

void KeyboardPlayer::type_moves(const QString& moves) const {
    for (const QString& move : moves.split(' ')) {
        type(move);
        key(Qt::Key_Return);
    }
}

std::string KeyboardPlayer::focused_name() const {
    const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(focused());
    return seen == nullptr ? "" : seen->text(QAccessible::Name).toStdString();
}

std::string KeyboardPlayer::hear(const QString& words) {
    const auto heard = [&] {
        while (!heard_.isEmpty() && !heard_.first().contains(words)) {
            heard_.removeFirst();
        }
        return !heard_.isEmpty();
    };
    wait_until(heard, qPrintable(words));
    return heard_.first().toStdString();
}

}  // namespace parlor::testing
