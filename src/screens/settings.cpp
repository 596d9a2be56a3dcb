#include "screens/settings.hpp"

#include <algorithm>
#include <charconv>

#include "text/catalogue.hpp"

namespace parlor::ui {

bool Settings::get(Switch option) const {
    const std::string value = text(option.name);
    return value == "on" || (option.usual && value != "off");
}

int Settings::get(Percentage option) const {
    const std::string value = text(option.name);
    const char* const last = value.data() + value.size();
    int percent = 0;
    const auto [end, error] = std::from_chars(value.data(), last, percent);
    return error == std::errc() && end == last && percent >= 0 && percent <= 100 ? percent : option.usual;
}

void Settings::set(Percentage option, int percent) {
    set_text(option.name, std::to_string(std::clamp(percent, 0, 100)));
}

std::string Settings::language() const {
    const std::string code = launch_language_.empty() ? text("language") : launch_language_;
    return text::find_language(code) != nullptr ? code : std::string();
}

void Settings::set_language(const std::string& code) {
    launch_language_.clear();
    set_text("language", code);
}

std::string Settings::text(const char* name) const {
    return store_.get({"settings", name}).value_or("");
}

void Settings::set_text(const char* name, const std::string& value) {
    if (value != text(name)) {
        store_.put({"settings", name}, value);
    }
}

}  // namespace parlor::ui
