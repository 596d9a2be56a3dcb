#pragma once

#include <map>

#include <QObject>
#include <QQmlEngine>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

#include "host/action.hpp"
#include "qt/host/view.hpp"
#include "screens/window_views.hpp"

namespace parlor::qt {

/// The application as QML sees it: views to draw, and the player's actions to pass on.
class AppLink : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(App)
    QML_SINGLETON
    /// A `WindowView`.
    Q_PROPERTY(parlor::qt::View* window READ window CONSTANT)

public:
    /// The one that belongs to `engine`.
    static AppLink& of(QQmlEngine& engine);

    View* window() const { return window_; }
    /// The `ScreenView` of one of the window's layers.
    Q_INVOKABLE parlor::qt::View* screen(int key) const { return screens_.at(key); }

    Q_INVOKABLE void press(const QString& key);
    Q_INVOKABLE void choose(const QString& key, int value);
    Q_INVOKABLE void edit(const QString& key, const QString& text);
    /// `name` is a `KeyName`.
    Q_INVOKABLE void pressKey(const QString& key, int name, bool shift = false);
    Q_INVOKABLE void back() { emit acted(input::Back{}); }
    Q_INVOKABLE void scroll() { emit acted(input::Scroll{}); }
    Q_INVOKABLE void toggleFullScreen() { emit acted(input::ToggleFullScreen{}); }
    Q_INVOKABLE void requestClose() { emit acted(CloseRequested{}); }
    Q_INVOKABLE void dropFile(const QUrl& file);
    Q_INVOKABLE void dropText(const QString& text);

    void show_views(const ui::Update& update);
    /// Ignores an effect that is not seen or spoken.
    void play(const ui::AnyView& effect);

signals:
    void acted(const parlor::Action& action);

    void spoke(const QString& text);
    void noticed(const QString& text, int milliseconds);

    /// `suggestion` is empty for opening a file.
    void fileWanted(const QString& title, const QString& filter, const QString& suffix,
                    const QUrl& suggestion);
    /// For QML to emit. The file is empty if the player cancelled.
    void fileChosen(const QUrl& file);

private:
    View* window_ = nullptr;
    std::map<int, View*> screens_;
};

}  // namespace parlor::qt
