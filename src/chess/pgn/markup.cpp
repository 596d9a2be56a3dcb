#include "chess/pgn/markup.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "chess/notation/text.hpp"

namespace parlor::chess::pgn {
namespace {

constexpr std::array<std::string_view, 9> inline_elements{"br",     "b",    "i",    "u", "em",
                                                          "strong", "span", "font", "a"};
constexpr std::array<std::string_view, 8> forum_fences{"pgn",   "fen",  "code", "quote",
                                                       "chess", "game", "pre",  "spoiler"};
/// What may follow the backticks that open a block.
constexpr std::array<std::string_view, 7> block_languages{"pgn",  "fen", "epd",      "chess",
                                                          "text", "txt", "plaintext"};

bool is_among(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

std::string read_markup_name(TextSource& source) {
    constexpr std::size_t longest = 16;
    std::string name;
    for (; name.size() < longest &&
           (is_ascii_letter(source.peek()) || (!name.empty() && is_digit(source.peek())));
         source.advance()) {
        name += to_lower(static_cast<char>(source.peek()));
    }
    return name;
}

/// Passes over attributes and `closer`. False if they do not follow.
bool take_markup_end(TextSource& source, char32_t closer) {
    constexpr int longest = 512;
    const bool spaced = source.peek() == ' ';
    source.skip_spaces();
    const char32_t next = source.peek();
    if (next != '=' && next != '/' && next != closer && !(spaced && is_ascii_letter(next))) {
        return false;
    }
    for (int left = longest; left > 0 && source.peek() != closer; --left, source.advance()) {
        if (source.peek() == '\n' || source.peek() == '<' || source.peek() == '[') {
            return false;
        }
    }
    return source.take(closer);
}

void skip_backticks(TextSource& source) {
    while (source.take('`')) {
    }
    const PgnBookmark after = source.place();
    if (!is_among(block_languages, read_markup_name(source))) {
        source.go_to(after);
    }
}

Markup read_element(TextSource& source) {
    const bool html = source.peek() == '<';
    source.advance();
    source.take('/');
    const std::string name = read_markup_name(source);
    const bool is_inline = is_among(inline_elements, name);
    if (html) {
        if (name.empty() || !take_markup_end(source, '>')) {
            return Markup::None;
        }
    } else if (!(is_inline || is_among(forum_fences, name)) ||
               !(name == "pgn" || name == "code" || name == "quote" ? take_markup_end(source, ']')
                                                                    : source.take(']'))) {
        return Markup::None;
    }
    return is_inline ? Markup::Inline : Markup::Fence;
}

}  // namespace

Markup skip_markup(TextSource& source) {
    if (source.peek() == '`') {
        skip_backticks(source);
        return Markup::Fence;
    }
    const PgnBookmark start = source.place();
    if (source.peek() == '>') {
        return start.starts_line && source.take('>') ? Markup::Inline : Markup::None;
    }
    const Markup markup = may_start_markup(source.peek()) ? read_element(source) : Markup::None;
    if (markup == Markup::None) {
        source.go_to(start);
    }
    return markup;
}

}  // namespace parlor::chess::pgn
