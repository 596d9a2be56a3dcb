#include "qt/host/qt_programs.hpp"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSysInfo>

namespace parlor::qt {

// A digest, because the system's own id should not travel with the saves.
std::string QtPrograms::machine() const {
    const QByteArray id = QSysInfo::machineUniqueId();
    const QByteArray known_by = "parlor " + (id.isEmpty() ? QSysInfo::machineHostName().toUtf8() : id);
    return QCryptographicHash::hash(known_by, QCryptographicHash::Sha256).left(8).toHex().toStdString();
}

std::optional<std::string> QtPrograms::find(std::string_view file_name) const {
    for (const QByteArray& folder : (qgetenv("PATH") + ":/usr/local/games:/usr/games").split(':')) {
        const std::string path =
            folder.toStdString().append(folder.endsWith('/') ? "" : "/").append(file_name);
        if (folder.startsWith('/') && is_program(path)) {
            return path;
        }
    }
    return std::nullopt;
}

bool QtPrograms::is_program(const std::string& path) const {
    const QFileInfo file(QFile::decodeName(path.c_str()));
    return file.isAbsolute() && file.isFile() && file.isExecutable();
}

}  // namespace parlor::qt
