#include "platform/lifecycle.hpp"

#include <QGuiApplication>

namespace parlor {

Lifecycle::Lifecycle() {
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state != Qt::ApplicationActive) {
            emit interrupted();
        }
    });
}

}  // namespace parlor
