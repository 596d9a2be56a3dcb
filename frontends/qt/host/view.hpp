#pragma once

#include <functional>
#include <string>

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <nlohmann/json.hpp>

#include "base/json.hpp"

namespace parlor::qt {

/// The base of the types in Parlor.Views, each of which mirrors one of the application's structs. A view
/// stays the same object while its fields change, so that items can animate from one value to the next.
class View : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// False for an optional struct that is absent, and for a list's item that is on its way out. It then
    /// keeps its last values.
    Q_PROPERTY(bool present MEMBER present_ NOTIFY presentChanged)

public:
    using QObject::QObject;

    /// A new view of the struct in `json`, owned by `parent`, which must belong to a QML engine.
    static View* create(const json::Json& json, QObject& parent);

    /// Sets the fields that differ from `before`, in the order in which the struct declares them. `before` is
    /// what it was last given, or JSON's null if that is not known.
    void assign(const json::Json& json, const json::Json& before);
    /// The same for a view that is in no other, and so remembers what it was last given.
    void follow(json::Json json);
    void setPresent(bool present);

    /// The struct's name, without a closing "View". The QML file of this name draws it.
    const QString& drawing() const { return drawing_; }

signals:
    void presentChanged();
    /// On a screen's view: the screen has asked for this effect to be played.
    void animated(parlor::qt::View* effect);

private:
    void assign_field(const char* name, const json::Json& value, const json::Json& before);

    QString drawing_;
    json::Json followed_;
    bool present_ = false;
};

}  // namespace parlor::qt
