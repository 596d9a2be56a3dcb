#pragma once

#include <QObject>
#include <QString>

class QQmlComponent;

namespace parlor::qt {

/// The QML file `name`.qml, in whichever of Parlor's modules has it. It is loaded once for `user`'s engine.
QQmlComponent& component_named(const QString& name, const QObject& user);

}  // namespace parlor::qt
