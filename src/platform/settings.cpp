#include "platform/settings.hpp"

namespace parlor {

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

}  // namespace parlor
