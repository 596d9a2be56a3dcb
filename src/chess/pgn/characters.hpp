#pragma once

namespace parlor::chess::pgn {

/// No character: the text, or as much as may be read of it, has ended.
inline constexpr char32_t end_of_text = 0x110000;

constexpr bool is_digit(char32_t character) {
    return character >= '0' && character <= '9';
}

constexpr bool is_ascii_letter(char32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/// The ASCII character that a typeset one stands for, outside comments and names; otherwise itself.
constexpr char32_t plain(char32_t character) {
    if (character < 0x80) {
        return character;
    }
    if ((character >= 0x2000 && character <= 0x200F) || (character >= 0x202A && character <= 0x202F)) {
        return ' ';  // spaces of every width, and marks of direction
    }
    if (character >= 0x2010 && character <= 0x2015) {
        return '-';
    }
    if (character >= 0xFF01 && character <= 0xFF5E) {
        return character - 0xFF01 + '!';  // full-width forms
    }
    // clang-format off
    switch (character) {
    case 0xA0: case 0x205F: case 0x2060: case 0x3000: return ' ';
    case U'−': case 0xAD: return '-';
    case U'…': return '.';
    case U'“': case U'”': case U'„': case U'«': case U'»': return '"';
    case U'‘': case U'’': return '\'';
    case U'†': return '+';
    case U'‡': return '#';
    case U'⁄': return '/';
    case 0x39F: case 0x41E: return 'O';  // Greek and Cyrillic, in castling
    default: return character;
    }
    // clang-format on
}

}  // namespace parlor::chess::pgn
