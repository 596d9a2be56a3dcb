#include "text/direction.hpp"

#include <algorithm>
#include <array>
#include <span>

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

/// The blocks from Hebrew to Arabic, the right-to-left mark, their presentation forms, and the rarer scripts.
constexpr std::array<Run, 7> right_to_left{{{"\xD6\x90", "\xDF\xBF"},
                                            {"\xE0\xA0\x80", "\xE0\xA3\xBF"},
                                            {"\xE2\x80\x8F", "\xE2\x80\x8F"},
                                            {"\xEF\xAC\x9D", "\xEF\xB7\xBF"},
                                            {"\xEF\xB9\xB0", "\xEF\xBB\xBC"},
                                            {"\xF0\x90\xA0\x80", "\xF0\x90\xBF\xBF"},
                                            {"\xF0\x9E\xA0\x80", "\xF0\x9E\xBF\xBF"}}};

constexpr std::string_view first_strong_isolate = "\xE2\x81\xA8";
constexpr std::string_view pop_isolate = "\xE2\x81\xA9";

/// The length of the first character of `text` if it is in one of `runs`, and otherwise zero.
std::size_t length_in(std::span<const Run> runs, std::string_view text) {
    const auto run = std::ranges::find_if(runs, [&](const Run& each) {
        const std::string_view start = text.substr(0, each.first.size());
        return start >= each.first && start <= each.last;
    });
    return run == runs.end() ? 0 : std::min(text.size(), run->first.size());
}

}  // namespace

std::string printable(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const std::size_t length = length_in(unprintable, text);
        if (length == 0) {
            kept += text.front();
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return kept;
}

std::string isolated(std::string_view text) {
    for (std::string_view rest = text; !rest.empty() && !rest.starts_with(first_strong_isolate);
         rest.remove_prefix(1)) {
        if (static_cast<unsigned char>(rest.front()) >= 0x80 && length_in(right_to_left, rest) > 0) {
            return std::string(first_strong_isolate).append(text).append(pop_isolate);
        }
    }
    return std::string(text);
}

}  // namespace parlor::text
