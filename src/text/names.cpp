#include "text/names.hpp"

#include <algorithm>
#include <array>

#include "text/direction.hpp"

namespace parlor::text {
namespace {

/// The space, the no-break space and the ideographic space.
constexpr std::array<std::string_view, 3> spaces{" ", "\xC2\xA0", "\xE3\x80\x80"};

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

auto code_points_in(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

}  // namespace

TypedName fit_name(std::string_view typed, const Formats& formats) {
    TypedName name;
    for (const std::string& grapheme : formats.graphemes(printable(typed))) {
        if (code_points_in(name.text) + code_points_in(grapheme) > longest_name) {
            name.cut = true;
            break;
        }
        name.text += grapheme;
    }
    return name;
}

std::string clean_name(std::string_view typed, const Formats& formats) {
    return std::string(trimmed(fit_name(trimmed(printable(typed)), formats).text));
}

}  // namespace parlor::text
