#include "platform/file_browser.hpp"

#include <QStandardPaths>

namespace parlor {

FileBrowser::FileBrowser(QObject* parent)
    : QObject(parent), folder_(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) {
    if (!folder_.exists()) {
        folder_ = QDir::home();
    }
}

QStringList FileBrowser::entries() const {
    QStringList names;
    const auto found = QDir(folder_.path())
                           .entryInfoList({suffix_.isEmpty() ? "*" : "*." + suffix_},
                                          QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                          QDir::DirsFirst | QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo& entry : found) {
        if (entry.isDir()) {
            names.append(entry.fileName() + '/');
        } else if (!suffix_.isEmpty() || entry.isExecutable()) {
            names.append(entry.fileName());
        }
    }
    return names;
}

QString FileBrowser::pathOf(const QString& name) const {
    const bool from_home = name == "~" || name.startsWith("~/");
    return QDir::cleanPath(from_home ? QDir::homePath() + name.mid(1) : folder_.absoluteFilePath(name));
}

FileBrowser::Kind FileBrowser::kindOf(const QString& name) const {
    const QFileInfo entry(pathOf(name));
    if (!entry.exists()) {
        return Nothing;
    }
    return entry.isDir() ? Folder : File;
}

QString FileBrowser::withSuffix(const QString& name) const {
    return QFileInfo(name).suffix().isEmpty() ? name + '.' + suffix_ : name;
}

void FileBrowser::enter(const QString& name) {
    if (folder_.cd(pathOf(name))) {
        emit changed();
    }
}

}  // namespace parlor
