#include "chess/pgn/comment_lexer.hpp"

#include <algorithm>

#include "chess/pgn/tag_lexer.hpp"

namespace parlor::chess::pgn {
namespace {

/// Reads on to `closer` or a tag, making each run of white space one space.
void read_comment_text(TextSource& source, char32_t closer, bool stop_at_tag, std::string& text) {
    for (; source.peek() != closer && source.peek() != end_of_text; source.advance()) {
        if (stop_at_tag && is_at_tag(source)) {
            return;
        }
        if (source.peek() != ' ' && source.peek() != '\n') {
            append_utf8(text, source.peek());
        } else if (!text.empty() && text.back() != ' ') {
            text += ' ';
        }
    }
}

/// Whether the next brace closes a comment. If not, a tag within one is really the next game's.
bool is_closed_ahead(TextSource& source) {
    constexpr int reach_characters = 4096;
    const PgnBookmark start = source.place();
    for (int left = reach_characters; left > 0 && source.peek() != '{' && source.peek() != '}'; --left) {
        source.advance();
    }
    const bool closed = source.peek() == '}';
    source.go_to(start);
    return closed;
}

/// Whether a '}' that closes nothing lies a little way past the one that comes next.
bool has_spare_closer_ahead(TextSource& source) {
    constexpr int reach_characters = 4096;
    constexpr int reach_braces = 16;
    const PgnBookmark start = source.place();
    int depth = 0;
    int braces = 0;
    for (int left = reach_characters; left > 0 && depth >= 0 && braces < reach_braces && !is_at_tag(source);
         --left) {
        source.advance();
        const int step = (source.peek() == '{' ? 1 : 0) - (source.peek() == '}' ? 1 : 0);
        depth += step;
        braces += step * step;
    }
    source.go_to(start);
    return depth < 0;
}

/// In standard PGN the first '}' ends a comment, so a '{' within one counts only if it has a '}' of its own.
void read_braced_text(TextSource& source, std::string& text) {
    for (std::ptrdiff_t open = 0;; --open) {
        const auto from = std::ssize(text);
        read_comment_text(source, '}', true, text);
        if (source.peek() == '[' && is_closed_ahead(source)) {
            read_comment_text(source, '}', false, text);
        }
        open += std::count(text.begin() + from, text.end(), '{');
        if (open == 0 || source.peek() != '}' || !has_spare_closer_ahead(source)) {
            return;
        }
        text += '}';
        source.advance();
    }
}

}  // namespace

void read_comment(TextSource& source, Token& token) {
    token.kind = Token::Kind::Comment;
    if (source.take(';')) {
        read_comment_text(source, '\n', false, token.text);
    } else {
        source.advance();
        read_braced_text(source, token.text);
        token.kind = source.take('}') ? Token::Kind::Comment : Token::Kind::UnclosedComment;
    }
    if (token.text.ends_with(' ')) {
        token.text.pop_back();
    }
}

}  // namespace parlor::chess::pgn
