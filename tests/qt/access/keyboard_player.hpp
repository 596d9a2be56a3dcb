#pragma once

#include <initializer_list>

#include "qt/support/window_driver.hpp"
#include "wordmonger/rules/state.hpp"

namespace parlor::testing {

/// Someone with only a keyboard and a screen reader, at the launcher, with reduced motion.
class KeyboardPlayer : public WindowDriver {
public:
    explicit KeyboardPlayer(storage::Changes stored = {});
    /// With a WordMonger run to resume.
    explicit KeyboardPlayer(const wordmonger::State& saved);

    void keys(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = Qt::NoModifier) const;
    /// Lets a page or dialog that is opening or closing take the focus.
    void settle() const;
    /// For each control in turn, presses Tab until it has the focus, then Enter.
    void choose(std::initializer_list<const char*> names) const;
    /// Types each move, and Enter.
    void type_moves(const QString& moves) const;

    QQuickItem* focused() const { return window().activeFocusItem(); }
    /// What a screen reader calls the focused item.
    std::string focused_name() const;
    /// Waits for an announcement that contains `words`, returns all of it, and forgets those before it.
    std::string hear(const QString& words);

private:
    QStringList heard_;
    QObject listener_;
};

}  // namespace parlor::testing
