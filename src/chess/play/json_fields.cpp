#include "chess/play/json_fields.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace parlor::chess::fields {
namespace {

constexpr std::size_t largest_form_bytes = 1U << 20U;
constexpr std::chrono::seconds latest_time = std::chrono::years(8000);

}  // namespace

Json blank_form(const Form& form) {
    return {{"format", form.format}, {"version", form.version}};
}

Result<void> read_form(std::string_view text, const Form& form,
                       const std::function<void(const Json&)>& read) {
    if (text.size() > largest_form_bytes) {
        return fail("the saved game is larger than {} bytes", largest_form_bytes);
    }
    try {
        const Json json = Json::parse(text);
        if (text_at(json, "format") != form.format) {
            return fail("this is not a saved game of chess");
        }
        if (std::cmp_greater(number_at(json, "version"), form.version)) {
            return fail("the saved game is from a newer version of Parlor");
        }
        read(json);
        return {};
    } catch (const std::exception& error) {
        return fail("the saved game is damaged: {}", error.what());
    }
}

std::string text_at(const Json& json, const char* field) {
    return json.at(field).get<std::string>();
}

std::uint64_t number_at(const Json& json, const char* field, std::uint64_t largest) {
    const Json& number = json.at(field);
    if (!number.is_number_unsigned() || number.get<std::uint64_t>() > largest) {
        throw BadField(field, fmt::format("not a whole number from 0 to {}", largest));
    }
    return number.get<std::uint64_t>();
}

Timestamp time_at(const Json& json, const char* field) {
    return Timestamp(std::chrono::seconds(number_at(json, field, latest_time.count())));
}

Level level_at(const Json& json, const char* field) {
    const auto level = parse_level(text_at(json, field));
    if (!level || std::ranges::count(opponent_levels, *level) == 0) {
        throw BadField(field, quote(text_at(json, field)) + " is not a level to play against");
    }
    return *level;
}

}  // namespace parlor::chess::fields
