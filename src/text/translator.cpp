#include "text/translator.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace parlor::text {

std::string Translator::decimal(double value, int decimals) const {
    return formats_ != nullptr ? formats_->number(value, decimals) : fmt::format("{:.{}f}", value, decimals);
}

std::string Translator::filled(std::string_view pattern, std::initializer_list<std::string> values) {
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const std::string& value : values) {
        arguments.push_back(std::string_view(value));
    }
    return fmt::vformat(pattern, arguments);
}

std::string_view Translator::plural(std::string_view one, std::string_view many, std::int64_t count) const {
    return catalogue_.find({}, one, language_->is_singular(count) ? 0 : 1).value_or(count == 1 ? one : many);
}

std::string clock_text(std::chrono::seconds time) {
    const auto seconds = time.count();
    const auto minutes = seconds / 60;
    return minutes < 60 ? fmt::format("{}:{:02}", minutes, seconds % 60)
                        : fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60);
}

}  // namespace parlor::text
