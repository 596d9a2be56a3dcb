#include "chess/pgn/lexer.hpp"

#include <algorithm>
#include <string_view>

#include "chess/pgn/comment_lexer.hpp"
#include "chess/pgn/markup.hpp"
#include "chess/pgn/spellings.hpp"
#include "chess/pgn/tag_lexer.hpp"

namespace parlor::chess::pgn {
namespace {

/// Skips white space, markup and '%' lines, and notes in `token` what it follows.
void skip_gap(TextSource& source, Token& token) {
    int line_endings = 0;
    while (true) {
        if (source.take('\n')) {
            ++line_endings;
        } else if (source.peek() == '%' && source.place().starts_line) {
            while (source.peek() != '\n' && source.peek() != end_of_text) {
                source.advance();
            }
            --line_endings;
        } else if (!source.take(' ')) {
            const Markup markup = may_start_markup(source.peek()) ? skip_markup(source) : Markup::None;
            token.follows_fence = token.follows_fence || markup == Markup::Fence;
            if (markup == Markup::None) {
                token.follows_blank_line = line_endings > 1 || token.follows_fence;
                return;
            }
        }
    }
}

int read_digits(TextSource& source) {
    constexpr int largest = 99'999'999;
    int number = 0;
    for (; is_digit(plain(source.peek())); source.advance()) {
        number = std::min(number * 10 + static_cast<int>(plain(source.peek()) - '0'), largest);
    }
    return number;
}

void read_numbered_glyph(TextSource& source, Token& token) {
    constexpr int last_glyph = 255;
    source.advance();
    const bool numbered = is_digit(source.peek());
    token.number = read_digits(source);
    token.kind = numbered && token.number <= last_glyph ? Token::Kind::Glyph : Token::Kind::Word;
    token.text = numbered ? "$" + std::to_string(token.number) : "$";
}

/// "12.", "12...", "12", "12)" or "12:". Results and castling also start with 0 or 1.
void read_move_number(TextSource& source, Token& token) {
    if (plain(source.peek()) <= '1') {
        const bool is_white_number = read_digits(source) > 0 && source.peek() == '.';
        source.go_to(token.start);
        if (!is_white_number && read_spelling(source, token)) {
            return;
        }
    }
    token.kind = Token::Kind::MoveNumber;
    token.number = read_digits(source);
    if (source.take(')') || source.take(':')) {
        return;
    }
    while (source.take('.')) {
    }
}

bool is_word_character(char32_t character) {
    const bool figurine = character >= U'♔' && character <= U'♟';
    const bool foreign = character >= 0xC0 && character < 0x2000;  // includes the multiplication sign
    const bool selector = character == 0xFE0E || character == 0xFE0F;
    return is_ascii_letter(character) || is_digit(character) || figurine || foreign || selector;
}

/// Takes the sign in "e2-e4", "N:f3" or "e8=Q", or the "(Q)" of "e8(Q)". Any other is left for a glyph.
bool take_joint(TextSource& source, std::string& text) {
    const char32_t sign = plain(source.peek());
    if (sign != '-' && sign != '=' && sign != ':' && sign != '/' && sign != '(' && sign != '@') {
        return false;
    }
    const PgnBookmark start = source.place();
    source.advance();
    const char32_t next = plain(source.peek());
    if (sign != '(' && is_word_character(next)) {
        append_utf8(text, sign);
        return true;
    }
    source.advance();
    if (sign == '(' && is_word_character(next) && source.take(')')) {
        text += '=';
        append_utf8(text, next);
        return true;
    }
    source.go_to(start);
    return false;
}

/// Whether the "e.p." of "exd6e.p." comes next.
bool is_at_en_passant_mark(TextSource& source) {
    if (source.peek() != 'e') {
        return false;
    }
    const PgnBookmark start = source.place();
    source.advance();
    const bool found = source.peek() == '.';
    source.go_to(start);
    return found;
}

void read_word(TextSource& source, Token& token) {
    token.kind = Token::Kind::Word;
    do {
        while (is_word_character(plain(source.peek()))) {
            if (!token.text.empty() && is_digit(token.text.back()) && is_at_en_passant_mark(source)) {
                return;
            }
            append_utf8(token.text, plain(source.peek()));
            source.advance();
        }
    } while (!token.text.empty() && take_joint(source, token.text));
    if (token.text.empty()) {
        append_utf8(token.text, source.peek());
        source.advance();
    }
}

/// Most words are plain moves, so the table of spellings is consulted only for those that cannot be.
void read_word_or_spelling(TextSource& source, Token& token) {
    const char32_t first = plain(source.peek());
    if (is_ascii_letter(first) && first != 'O') {
        read_word(source, token);
        if (is_digit(token.text.back())) {
            return;
        }
        token.text.clear();
        source.go_to(token.start);
    }
    if (read_spelling(source, token)) {
        return;
    }
    if (source.take('(')) {
        token.kind = Token::Kind::Open;
    } else if (source.take(')')) {
        token.kind = Token::Kind::Close;
    } else {
        read_word(source, token);
    }
}

}  // namespace

Token read_token(TextSource& source) {
    Token token;
    do {
        skip_gap(source, token);
        token.start = source.place();
        const char32_t first = plain(source.peek());
        if (first == end_of_text) {
            token.kind = Token::Kind::End;
        } else if (first == '{' || first == ';') {
            read_comment(source, token);
        } else if (first == '$') {
            read_numbered_glyph(source, token);
        } else if (is_digit(first)) {
            read_move_number(source, token);
        } else if (first != '[' || !read_tag(source, token)) {
            read_word_or_spelling(source, token);
        }
    } while (token.kind == Token::Kind::Filler);
    return token;
}

Token peek_token(TextSource& source) {
    const PgnBookmark start = source.place();
    Token token = read_token(source);
    source.go_to(start);
    return token;
}

void skip_to_tag(TextSource& source) {
    while (true) {
        source.open_window();
        if (source.peek() == end_of_text || is_at_tag(source)) {
            return;
        }
        do {
            source.advance();
            source.hurry_towards_bracket();
        } while (source.peek() != '[' && source.peek() != end_of_text);
    }
}

}  // namespace parlor::chess::pgn
