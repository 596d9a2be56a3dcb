#include "chess/pgn/encoding.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>

#include <utf8.h>

namespace parlor::chess::pgn {
namespace {

/// UTF-32 comes first because its little-endian mark starts with that of UTF-16.
constexpr std::array wide_encodings{Encoding::Utf32Little, Encoding::Utf32Big, Encoding::Utf16Little,
                                    Encoding::Utf16Big};

std::size_t unit_bytes(Encoding wide) {
    return wide == Encoding::Utf16Little || wide == Encoding::Utf16Big ? 2 : 4;
}

/// The byte at `index`, or zero past the end.
char32_t byte_at(std::string_view bytes, std::size_t index) {
    return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
}

/// The UTF-16 or UTF-32 code unit at `index`, or zero past the end.
char32_t unit_at(std::string_view bytes, std::size_t index, Encoding wide) {
    const std::size_t width = unit_bytes(wide);
    if ((index + 1) * width > bytes.size()) {
        return 0;
    }
    const bool big = wide == Encoding::Utf16Big || wide == Encoding::Utf32Big;
    char32_t unit = 0;
    for (std::size_t place = 0; place < width; ++place) {
        unit = unit << 8U | byte_at(bytes, index * width + (big ? place : width - 1 - place));
    }
    return unit;
}

bool is_ascii_text(char32_t character) {
    return character >= '\t' && character < 0x7F;
}

std::optional<Encoding> marked_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        return Encoding::Bytes;
    }
    const auto found = std::ranges::find_if(
        wide_encodings, [&](Encoding wide) { return unit_at(bytes, 0, wide) == byte_order_mark; });
    return found == wide_encodings.end() ? std::nullopt : std::optional(*found);
}

bool starts_with_ascii(std::string_view bytes, Encoding wide) {
    constexpr std::size_t convincing_units = 4;
    for (std::size_t index = 0; index < convincing_units; ++index) {
        if (!is_ascii_text(unit_at(bytes, index, wide))) {
            return false;
        }
    }
    return true;
}

/// Whether a tag or a line of plain bytes starts here. It takes many bytes to be sure, because two ASCII
/// bytes also spell a Chinese character in UTF-16.
bool starts_with_plain_text(std::string_view bytes, bool starts_line) {
    constexpr std::size_t convincing_bytes = 24;
    const auto stop = std::ranges::find_if_not(bytes, is_ascii_text,
                                               [](char byte) { return static_cast<unsigned char>(byte); });
    const std::string_view plain(bytes.begin(), stop);
    const std::size_t bracket = plain.find_first_not_of(" \r\n");
    if (bracket != std::string_view::npos && plain[bracket] == '[' &&
        plain.find(" \"") != std::string_view::npos) {
        return true;
    }
    return starts_line && (plain.size() >= convincing_bytes || plain.size() == bytes.size()) &&
           std::ranges::count(plain, ' ') >= 2;
}

Decoded decode_utf8(std::string_view bytes) {
    constexpr std::size_t widest_bytes = 4;
    const std::string_view start = bytes.substr(0, widest_bytes);
    auto next = start.begin();
    if (utf8::find_invalid(next, start.end()) == next) {
        return {replacement_character, 1};
    }
    const char32_t character = utf8::unchecked::next(next);
    return {character, static_cast<std::size_t>(next - start.begin())};
}

}  // namespace

Encoding first_encoding(std::string_view bytes) {
    if (const auto marked = marked_encoding(bytes)) {
        return *marked;
    }
    if (starts_with_plain_text(bytes, true)) {
        return Encoding::Bytes;
    }
    for (const Encoding wide : wide_encodings) {
        if (starts_with_ascii(bytes, wide)) {
            return wide;
        }
    }
    // Pick the wide encoding that decodes the most ASCII. PGN has some near its start, whatever its language.
    constexpr int convincing_units = 2;
    Encoding best = Encoding::Bytes;
    int most = convincing_units - 1;
    for (const Encoding wide : wide_encodings) {
        int score = 0;
        for (std::size_t index = 0; index < encoding_lookahead_bytes / unit_bytes(wide); ++index) {
            score += is_ascii_text(unit_at(bytes, index, wide)) ? 1 : 0;
        }
        if (score > most) {
            best = wide;
            most = score;
        }
    }
    return best;
}

Encoding next_encoding(std::string_view bytes, Encoding current, bool starts_line) {
    if (const auto marked = marked_encoding(bytes)) {
        return *marked;
    }
    if (current != Encoding::Bytes && starts_with_plain_text(bytes, starts_line)) {
        return Encoding::Bytes;
    }
    // A line's last byte followed by big-endian text would pass for little-endian text.
    const bool may_change = starts_line || (current == Encoding::Bytes && bytes.front() != '\n');
    const auto found = std::ranges::find_if(wide_encodings, [&](Encoding wide) {
        return (may_change || unit_at(bytes, 0, wide) == '[') && starts_with_ascii(bytes, wide);
    });
    return found == wide_encodings.end() ? current : *found;
}

Decoded decode(std::string_view bytes, Encoding encoding) {
    if (encoding == Encoding::Bytes) {
        return decode_utf8(bytes);
    }
    const std::size_t width = unit_bytes(encoding);
    if (bytes.size() < width) {
        return decode_utf8(bytes.substr(0, 1));  // such as a newline or Ctrl-Z added as one byte
    }
    const char32_t unit = unit_at(bytes, 0, encoding);
    if (width == 2 && (unit & 0xFC00U) == 0xD800) {
        if (const char32_t low = unit_at(bytes, 1, encoding); (low & 0xFC00U) == 0xDC00) {
            return {0x10000 + ((unit & 0x3FFU) << 10U | (low & 0x3FFU)), 4};
        }
    }
    return {is_scalar_value(unit) ? unit : replacement_character, width};
}

bool is_utf8_line(std::string_view bytes) {
    int lead = 0;  // of the characters outside ASCII over the broken bytes
    bool broken = false;
    while (!bytes.empty() && bytes.front() != '\n' && bytes.front() != '\r') {
        const auto [character, length] = decode_utf8(bytes);
        const bool is_broken = character == replacement_character && length == 1;
        lead += (length > 1 ? 1 : 0) - (is_broken ? 1 : 0);
        broken = broken || is_broken;
        bytes.remove_prefix(length);
    }
    return !broken || lead > 0;
}

void append_utf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
    } else {
        utf8::unchecked::append(character, std::back_inserter(text));
    }
}

}  // namespace parlor::chess::pgn
