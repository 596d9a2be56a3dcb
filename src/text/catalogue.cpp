#include "text/catalogue.hpp"

#include <algorithm>
#include <ranges>

namespace parlor::text {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view spanish_bytes =
#include "es.inc"
    ;
constexpr std::string_view french_bytes =
#include "fr.inc"
    ;

// The header of gettext's MO format. Each table holds a length and an offset for each message.
constexpr std::size_t count_offset = 8;
constexpr std::size_t originals_offset = 12;
constexpr std::size_t translations_offset = 16;

/// The forms of a message are separated by null characters.
std::string_view form_of(std::string_view forms, int form) {
    const auto end = forms.find('\0');
    return form == 0 || end == std::string_view::npos ? forms.substr(0, end) : forms.substr(end + 1);
}

}  // namespace

const Language* find_language(std::string_view code) {
    const auto found = std::ranges::find(languages, code, &Language::code);
    return found == languages.end() ? nullptr : &*found;
}

const Language& first_spoken(std::span<const std::string> tags) {
    for (const std::string& tag : tags) {
        if (const Language* language = find_language(tag.substr(0, tag.find_first_of("-_")))) {
            return *language;
        }
    }
    return languages.front();
}

Catalogue::Catalogue(const Language& language)
    : bytes_(language.code == "es"   ? spanish_bytes
             : language.code == "fr" ? french_bytes
                                     : std::string_view()) {}

std::optional<std::string_view> Catalogue::find(std::string_view context, std::string_view message,
                                                int form) const {
    if (bytes_.empty() || message.empty()) {
        return std::nullopt;
    }
    const std::string key = std::string(context).append(context.empty() ? "" : "\4").append(message);
    const auto original = [this](std::uint32_t index) { return form_of(entry(originals_offset, index), 0); };
    const auto indices = std::views::iota(std::uint32_t{0}, number_at(count_offset));
    const auto found = std::ranges::lower_bound(indices, std::string_view(key), {}, original);
    if (found == indices.end() || original(*found) != key) {
        return std::nullopt;
    }
    return form_of(entry(translations_offset, *found), form);
}

std::uint32_t Catalogue::number_at(std::size_t offset) const {
    std::uint32_t number = 0;
    for (const char byte : bytes_.substr(offset, sizeof number)) {
        number = (number << 8U) | static_cast<unsigned char>(byte);
    }
    return number;
}

std::string_view Catalogue::entry(std::size_t table_pointer, std::uint32_t index) const {
    const std::size_t place = number_at(table_pointer) + std::size_t{8} * index;
    return bytes_.substr(number_at(place + 4), number_at(place));
}

}  // namespace parlor::text
