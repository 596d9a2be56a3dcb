#pragma once

#include <QObject>
#include <QTranslator>

#include "platform/settings.hpp"

namespace parlor {

/// The first of `wanted` (tags such as "fr-CA") that Parlor speaks, as one of `language_codes`; else "en".
QString first_spoken(const QStringList& wanted);

/// Keeps the program's translator and default locale in step with the language in the settings.
class Language : public QObject {
    Q_OBJECT

public:
    explicit Language(const Settings& settings);

signals:
    /// Whatever is on show should now be translated and formatted again.
    void changed();

private:
    void apply();

    const Settings& settings_;
    QString choice_;
    QTranslator translator_;
};

}  // namespace parlor
