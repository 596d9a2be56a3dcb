#include "platform/settings.hpp"

#include <algorithm>

namespace parlor {

bool is_language_code(const QString& code) {
    return std::ranges::any_of(language_codes, [&](const char* known) { return code == known; });
}

QString Settings::language() const {
    const QString code = launch_language_.isEmpty() ? text("language") : launch_language_;
    return is_language_code(code) ? code : QString();
}

void Settings::setLanguage(const QString& code) {
    launch_language_.clear();
    store_.put({"settings", "language"}, code.toStdString());
    emit changed();
}

QString Settings::text(const char* name) const {
    return QString::fromStdString(store_.get({"settings", name}).value_or(""));
}

void Settings::setText(const char* name, const QString& value) {
    if (value != text(name)) {
        store_.put({"settings", name}, value.toStdString());
        emit changed();
    }
}

bool Settings::flag(const char* name, bool fallback) const {
    const QString value = text(name);
    return value == "on" || (fallback && value != "off");
}

void Settings::setFlag(const char* name, bool on) {
    setText(name, on ? "on" : "off");
}

int Settings::percentage(const char* name, int fallback) const {
    bool is_number = false;
    const int percent = text(name).toInt(&is_number);
    return is_number && percent >= 0 && percent <= 100 ? percent : fallback;
}

void Settings::setPercentage(const char* name, int percent) {
    setText(name, QString::number(std::clamp(percent, 0, 100)));
}

}  // namespace parlor
