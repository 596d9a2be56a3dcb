#pragma once

// What the readers of this folder's saved forms share. A reader throws at the first bad field, and
// `read_form` turns that into an error.

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "base/result.hpp"
#include "chess/engine/level.hpp"
#include "chess/notation/text.hpp"
#include "chess/play/timestamp.hpp"

namespace parlor::chess::fields {

using Json = nlohmann::json;

/// In the order of `Color`.
inline constexpr std::array color_names{"white", "black"};

struct BadField : std::runtime_error {
    BadField(std::string_view field, std::string_view cause)
        : std::runtime_error(fmt::format("{}: {}", field, cause)) {}
};

/// What a saved form says that it is, and the newest version that this program knows.
struct Form {
    std::string_view format;
    int version;
};

/// An object that holds only the format and version.
Json blank_form(const Form& form);

/// Parses `text`, checks its format and version, and hands it to `read`. Gives the cause of any failure.
Result<void> read_form(std::string_view text, const Form& form, const std::function<void(const Json&)>& read);

std::string text_at(const Json& json, const char* field);
std::uint64_t number_at(const Json& json, const char* field, std::uint64_t largest = UINT64_MAX);
Timestamp time_at(const Json& json, const char* field);
/// One of `opponent_levels`.
Level level_at(const Json& json, const char* field);

/// `names` is in the order of `Enum`.
template <class Enum, std::size_t Count>
Enum named_at(const Json& json, const char* field, const std::array<const char*, Count>& names) {
    const std::string text = text_at(json, field);
    const auto found = std::ranges::find(names, text);
    if (found == names.end()) {
        throw BadField(field, quote(text) + " is not known");
    }
    return static_cast<Enum>(found - names.begin());
}

}  // namespace parlor::chess::fields
