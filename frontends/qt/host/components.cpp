#include "qt/host/components.hpp"

#include <QDirIterator>
#include <QHash>
#include <QQmlComponent>
#include <QQmlEngine>

namespace parlor::qt {
namespace {

QHash<QString, QUrl> qml_files() {
    QHash<QString, QUrl> files;
    for (QDirIterator file(":/qt/qml/Parlor", {"*.qml"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QUrl url("qrc" + file.next());
        files.insert(file.fileInfo().baseName(), url);
    }
    return files;
}

}  // namespace

QQmlComponent& component_named(const QString& name, const QObject& user) {
    static const QHash<QString, QUrl> files = qml_files();
    QQmlEngine* engine = qmlEngine(&user);
    auto* component = engine->findChild<QQmlComponent*>(name, Qt::FindDirectChildrenOnly);
    if (component == nullptr) {
        component = new QQmlComponent(engine, files.value(name), engine);
        component->setObjectName(name);
        if (!component->isReady()) {
            qFatal("%s.qml cannot be loaded: %s", qPrintable(name), qPrintable(component->errorString()));
        }
    }
    return *component;
}

}  // namespace parlor::qt
