#include "web/bridge/web_formats.hpp"

namespace parlor::web {
namespace {

std::string style_name(text::DateStyle style) {
    switch (style) {
        case text::DateStyle::Short:
            return "short";
        case text::DateStyle::ShortWithTime:
            return "shortWithTime";
        case text::DateStyle::MonthAndDay:
            return "monthAndDay";
        case text::DateStyle::MonthAndYear:
            return "monthAndYear";
        case text::DateStyle::Weekday:
            return "weekday";
    }
    return {};
}

}  // namespace

std::vector<std::string> WebFormats::system_languages() const {
    return emscripten::vecFromJSArray<std::string>(calls_.call<emscripten::val>("systemLanguages"));
}

void WebFormats::use_language(std::string_view code, bool chosen) {
    calls_.call<void>("useLanguage", std::string(code), chosen);
}

std::string WebFormats::number(double value, int decimals) const {
    return calls_.call<std::string>("number", value, decimals);
}

std::string WebFormats::date(std::chrono::local_seconds time, text::DateStyle style) const {
    return calls_.call<std::string>("date", static_cast<double>(time.time_since_epoch().count()),
                                    style_name(style));
}

std::vector<std::string> WebFormats::graphemes(std::string_view text) const {
    return emscripten::vecFromJSArray<std::string>(
        calls_.call<emscripten::val>("graphemes", std::string(text)));
}

}  // namespace parlor::web
