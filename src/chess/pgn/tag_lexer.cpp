#include "chess/pgn/tag_lexer.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace parlor::chess::pgn {
namespace {

constexpr char32_t no_quote = 0;

bool is_familiar_tag(std::string_view name) {
    constexpr std::array<std::string_view, 13> stems{"Event", "Site",   "Date", "Round", "White",
                                                     "Black", "Result", "FEN",  "SetUp", "Variant",
                                                     "ECO",   "Time",   "Ply"};
    return std::ranges::any_of(stems, [&](std::string_view stem) { return name.starts_with(stem); });
}

bool is_tag_name_character(char32_t character) {
    const bool accented = character >= 0xC0 && character < 0x2000;
    return is_ascii_letter(character) || is_digit(character) || accented ||
           std::u32string_view(U"_-+#=:.").find(character) != std::u32string_view::npos;
}

/// Reads up to the value, and returns the quote that opens it.
std::optional<char32_t> read_tag_opening(TextSource& source, std::string& name) {
    if (!source.take('[')) {
        return std::nullopt;
    }
    source.skip_spaces();
    for (; is_tag_name_character(source.peek()); source.advance()) {
        append_utf8(name, source.peek());
    }
    source.skip_spaces();
    if (const char32_t opening = source.peek(); !name.empty() && (source.take('"') || source.take('\''))) {
        return opening;
    }
    return is_familiar_tag(name) ? std::optional(no_quote) : std::nullopt;
}

bool is_at_line_end(const TextSource& source) {
    return source.peek() == '\n' || source.peek() == end_of_text;
}

/// Consumes the end of the tag if the quote just read closes the value. It may not, because many programs
/// leave the quotes inside a value unescaped.
bool take_tag_ending(TextSource& source, bool must_end_line) {
    const PgnBookmark start = source.place();
    source.skip_spaces();
    const bool bracket = source.take(']');
    source.skip_spaces();
    if (is_at_line_end(source) || (bracket && !must_end_line)) {
        return true;
    }
    source.go_to(start);
    return false;
}

/// Mail programs wrap long tags. Takes the line ending unless what follows cannot be more of the value.
bool take_wrapped_line(TextSource& source) {
    return source.take('\n') && !is_at_line_end(source) && source.peek() != '[';
}

bool read_quoted_value(TextSource& source, char32_t opening, std::string& value) {
    // Typeset quotes inside plain ones are part of the value.
    const bool typeset = opening != plain(opening);
    while (true) {
        if (is_at_line_end(source)) {
            if (value.ends_with(']')) {  // only the closing quote is missing
                value.pop_back();
                return true;
            }
            if (!take_wrapped_line(source)) {
                return false;
            }
            value += ' ';
        }
        char32_t character = source.peek();
        source.advance();
        if (character == '\\' && (source.peek() == '\\' || source.peek() == '"')) {
            character = source.peek();
            source.advance();
            if (character == '"' && take_tag_ending(source, true)) {  // a path such as "C:\games\"
                value += '\\';
                return true;
            }
        } else if (plain(character) == plain(opening) &&
                   take_tag_ending(source, !typeset && character != opening)) {
            return true;
        }
        append_utf8(value, character);
    }
}

bool read_bare_value(TextSource& source, std::string& value) {
    for (; !is_at_line_end(source) && source.peek() != ']'; source.advance()) {
        append_utf8(value, source.peek());
    }
    value.erase(value.find_last_not_of(" \"") + 1);
    return source.take(']');
}

}  // namespace

bool is_at_tag(TextSource& source) {
    if (source.peek() != '[') {
        return false;
    }
    const PgnBookmark start = source.place();
    std::string name;
    const bool found = read_tag_opening(source, name).has_value();
    source.go_to(start);
    return found;
}

bool read_tag(TextSource& source, Token& token) {
    const PgnBookmark start = source.place();
    token.name.clear();
    const auto quote_mark = read_tag_opening(source, token.name);
    if (!quote_mark) {
        source.go_to(start);
        return false;
    }
    const bool closed = *quote_mark == no_quote ? read_bare_value(source, token.text)
                                                : read_quoted_value(source, *quote_mark, token.text);
    token.kind = closed ? Token::Kind::Tag : Token::Kind::UnclosedTag;
    return true;
}

}  // namespace parlor::chess::pgn
