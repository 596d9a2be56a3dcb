#include "text/names.hpp"

#include <algorithm>
#include <array>

namespace parlor::text {
namespace {

/// The first and last of a run of code points whose UTF-8 forms have one length.
struct Run {
    std::string_view first;
    std::string_view last;
};

/// Control characters, line and paragraph separators, and the marks that would reorder the text around a
/// name.
constexpr std::array<Run, 5> unprintable{{{{"\0", 1}, "\x1F"},
                                          {"\x7F", "\x7F"},
                                          {"\xC2\x80", "\xC2\x9F"},
                                          {"\xE2\x80\xA8", "\xE2\x80\xAE"},
                                          {"\xE2\x81\xA6", "\xE2\x81\xA9"}}};

/// The space, the no-break space and the ideographic space.
constexpr std::array<std::string_view, 3> spaces{" ", "\xC2\xA0", "\xE3\x80\x80"};

std::string printable(std::string_view typed) {
    std::string kept;
    while (!typed.empty()) {
        const auto run = std::ranges::find_if(unprintable, [&](const Run& each) {
            const std::string_view start = typed.substr(0, each.first.size());
            return start >= each.first && start <= each.last;
        });
        if (run == unprintable.end()) {
            kept += typed.front();
        }
        typed.remove_prefix(run == unprintable.end() ? 1 : std::min(typed.size(), run->first.size()));
    }
    return kept;
}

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
