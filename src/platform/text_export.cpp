#include "platform/text_export.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QSaveFile>

namespace parlor {

void copy_text(std::string_view text) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
}

QString save_text(const QString& path, std::string_view text) {
    QSaveFile file(path);
    const bool saved = file.open(QIODevice::WriteOnly) &&
                       file.write(QByteArrayView(text).toByteArray()) == std::ssize(text) && file.commit();
    return saved ? QString() : file.errorString();
}

}  // namespace parlor
