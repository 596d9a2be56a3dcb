#include "qt/host/renderer.hpp"

#include <QDir>
#include <QQuickWindow>

namespace parlor::qt {

bool has_graphics_processor(const QString& device_folder) {
    const auto holds = [](const QString& folder, const QStringList& names) {
        return !QDir(folder).entryList(names, QDir::Files | QDir::System | QDir::Writable).isEmpty();
    };
    // A display with no acceleration has a dri/card but no render node. NVIDIA and WSL have their own
    // devices.
    return holds(device_folder + "/dri", {"renderD*"}) || holds(device_folder, {"nvidiactl", "dxg"});
}

void choose_renderer() {
#ifdef Q_OS_LINUX
    const bool named =
        !qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND") || !qEnvironmentVariableIsEmpty("QSG_RHI_BACKEND");
    if (!named && !has_graphics_processor("/dev")) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
#endif
}

}  // namespace parlor::qt
