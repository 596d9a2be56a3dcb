#pragma once

#include <QDir>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace parlor {

/// A place in the file system, for `FileDialog`: its subfolders and its files with one `suffix`, or if that
/// is empty, its programs.
class FileBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString suffix MEMBER suffix_ NOTIFY changed)
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    Q_PROPERTY(QStringList entries READ entries NOTIFY changed)

public:
    /// What a name in the folder, or a whole path, stands for.
    enum Kind { Nothing, File, Folder };
    Q_ENUM(Kind)

    /// Starts in the player's documents.
    explicit FileBrowser(QObject* parent = nullptr);

    QString folder() const { return QDir::toNativeSeparators(folder_.path()); }
    /// Folders first, each ending in a slash.
    QStringList entries() const;

    Q_INVOKABLE QString pathOf(const QString& name) const;
    Q_INVOKABLE parlor::FileBrowser::Kind kindOf(const QString& name) const;
    /// `name`, with the suffix if it has none.
    Q_INVOKABLE QString withSuffix(const QString& name) const;
    /// Goes into a folder; ".." goes up, and "." reads this one again.
    Q_INVOKABLE void enter(const QString& name);

signals:
    void changed();

private:
    QDir folder_;
    QString suffix_;
};

}  // namespace parlor
