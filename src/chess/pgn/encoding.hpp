#pragma once

// PGN files are often concatenated, so the encoding can change within one file.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace parlor::chess::pgn {

/// `Bytes` is UTF-8 wherever that is valid, and Windows-1252 elsewhere.
enum class Encoding : std::uint8_t { Bytes, Utf16Little, Utf16Big, Utf32Little, Utf32Big };

inline constexpr char32_t byte_order_mark = 0xFEFF;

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

/// The first character of `bytes`, which are not empty; U+FFFD if it is broken.
Decoded decode(std::string_view bytes, Encoding encoding);

void append_utf8(std::string& text, char32_t character);

}  // namespace parlor::chess::pgn
