#include "platform/language.hpp"

#include <QCoreApplication>
#include <QLocale>

namespace parlor {
namespace {

/// The system's region stands, so that Mexico keeps its decimal point, unless another language was chosen.
QLocale locale_for(const QString& code, bool chosen) {
    const QLocale system(QLocale::system().name());
    const QLocale usual(code);
    const bool suits = chosen ? system.language() == usual.language() : system.language() != QLocale::C;
    return suits ? system : usual;
}

}  // namespace

QString first_spoken(const QStringList& wanted) {
    for (const QString& tag : wanted) {
        QString code = QLocale::languageToCode(QLocale(tag).language());
        if (is_language_code(code)) {
            return code;
        }
    }
    return "en";
}

Language::Language(const Settings& settings) : settings_(settings) {
    apply();
    connect(&settings, &Settings::changed, this, [this] {
        if (settings_.language() != choice_) {
            apply();
            emit changed();
        }
    });
}

void Language::apply() {
    choice_ = settings_.language();
    const bool chosen = !choice_.isEmpty();
    const QString code = chosen ? choice_ : first_spoken(QLocale::system().uiLanguages());
    QLocale::setDefault(locale_for(code, chosen));
    QCoreApplication::removeTranslator(&translator_);
    if (translator_.load(":/translations/parlor_" + code + ".qm")) {
        QCoreApplication::installTranslator(&translator_);
    }
}

}  // namespace parlor
