#pragma once

// The forms of Unicode. PGN files are often concatenated, so the form can change within one file, which no
// library allows for. All other encodings are `LegacyText`'s.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace parlor::chess::pgn {

/// `Bytes` is UTF-8 wherever that is valid, and the file's legacy encoding elsewhere.
enum class Encoding : std::uint8_t { Bytes, Utf16Little, Utf16Big, Utf32Little, Utf32Big };

inline constexpr char32_t byte_order_mark = 0xFEFF;
inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_scalar_value(char32_t code) {
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

/// How many bytes the functions here want to see, unless the input ends sooner.
inline constexpr std::size_t encoding_lookahead_bytes = 256;

/// The encoding that a file starts in.
Encoding first_encoding(std::string_view bytes);

/// The encoding of `bytes`, which follow text in `current`.
Encoding next_encoding(std::string_view bytes, Encoding current, bool starts_line);

struct Decoded {
    char32_t character;
    std::size_t length;  ///< in bytes, at least one
};

/// The first character of `bytes`, which are not empty; U+FFFD if it is broken. In `Bytes`, it reads UTF-8.
Decoded decode(std::string_view bytes, Encoding encoding);

/// Whether `bytes` are UTF-8 up to the end of their first line, but for some damage such as a name cut short.
bool is_utf8_line(std::string_view bytes);

void append_utf8(std::string& text, char32_t character);

}  // namespace parlor::chess::pgn
