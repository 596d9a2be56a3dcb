#include "chess/pgn/game_finder.hpp"

#include <optional>

#include "chess/notation/move_pattern.hpp"
#include "chess/notation/move_reader.hpp"
#include "chess/notation/piece_letters.hpp"
#include "chess/pgn/lexer.hpp"
#include "chess/pgn/markup.hpp"

namespace parlor::chess::pgn {
namespace {

/// Prose may quote a few moves, but not this many in a row.
constexpr int convincing_moves = 6;

/// A run of tokens that could all be part of a game.
struct MoveRun {
    int moves = 0;
    int first_number = 0;  ///< 0 if none comes before the first move
    std::string first_move;
    Token stop;  ///< the token that ends it
};

/// Measures the run of moves that comes next, without consuming it.
MoveRun measure_run(TextSource& source) {
    using enum Token::Kind;
    constexpr int reach_tokens = 32;
    const PgnBookmark start = source.place();
    MoveRun run;
    for (int left = reach_tokens; left > 0 && run.moves < convincing_moves; --left) {
        run.stop = read_token(source);
        const Token::Kind kind = run.stop.kind;
        if (is_move_word(run.stop)) {
            run.first_move = run.moves++ == 0 ? run.stop.text : run.first_move;
        } else if (kind == MoveNumber) {
            run.first_number = run.moves == 0 ? run.stop.number : run.first_number;
        } else if (kind != Comment && kind != Glyph && kind != Open && kind != Close) {
            break;
        }
    }
    source.go_to(start);
    return run;
}

/// Whether the run fills whole lines. Moves that a sentence quotes do not.
bool stands_alone(const MoveRun& run) {
    return run.stop.kind != Token::Kind::Word || run.stop.start.starts_line || run.stop.follows_fence;
}

/// Whether a game without tags starts with `token`, which comes next.
bool starts_bare_game(TextSource& source, const Token& token, bool follows_prose) {
    const bool numbered = token.kind == Token::Kind::MoveNumber;
    if (!numbered && !is_move_word(token)) {
        return false;
    }
    const MoveRun run = measure_run(source);
    if (run.moves == 0 || run.moves >= convincing_moves) {
        return run.moves > 0;
    }
    if (follows_prose) {
        return run.first_number == 1 && numbered &&
               (run.stop.kind == Token::Kind::Result || run.stop.kind == Token::Kind::End);
    }
    return run.first_number == 1 || run.moves > 1 || (stands_alone(run) && run.stop.kind != Token::Kind::Tag);
}

/// Reads to the end of the line or of a fenced block, leaving out markup.
std::string read_plain_line(TextSource& source, std::size_t most_bytes) {
    std::string line;
    while (source.peek() != '\n' && source.peek() != end_of_text && line.size() < most_bytes) {
        const Markup markup = may_start_markup(source.peek()) ? skip_markup(source) : Markup::None;
        if (markup == Markup::Fence) {
            break;
        }
        append_utf8(line, markup == Markup::None ? plain(source.peek()) : ' ');
        if (markup == Markup::None) {
            source.advance();
        }
    }
    return line;
}

}  // namespace

bool is_move_word(const Token& token) {
    if (token.kind != Token::Kind::Word) {
        return false;
    }
    constexpr std::size_t longest_foreign_move_bytes = 12;
    if (const auto pattern = parse_move_pattern(token.text)) {
        return pattern->form != MovePattern::Form::Null;  // "--" is also a separator in prose
    }
    if (has_foreign_letter(token.text) && token.text.size() <= longest_foreign_move_bytes) {
        return true;
    }
    // A typing mistake, as in "e9", is an error and not prose.
    constexpr std::size_t longest_move_bytes = 7;
    const std::string& word = token.text;
    return word.size() >= 2 && word.size() <= longest_move_bytes && is_digit(word.back()) &&
           word[word.size() - 2] >= 'a' && word[word.size() - 2] <= 'h';
}

std::optional<FoundFen> read_position(TextSource& source) {
    // Many games may share a line, so only its start is looked at until a position shows.
    constexpr std::size_t telling_bytes = 512;
    constexpr std::size_t longest_line_bytes = 64U << 10U;
    const PgnBookmark start = source.place();
    const bool found = find_fen(read_plain_line(source, telling_bytes)).has_value();
    source.go_to(start);
    auto position = found ? find_fen(read_plain_line(source, longest_line_bytes)) : std::nullopt;
    if (!position) {
        source.go_to(start);
    }
    return position;
}

bool find_game(TextSource& source) {
    using enum Token::Kind;
    std::optional<PgnBookmark> comments_start;
    bool follows_prose = false;
    while (true) {
        const Token token = read_token(source);
        const PgnBookmark after = source.place();
        if (token.kind == End || source.is_overlong()) {
            return false;
        }
        if (token.kind == Comment) {
            comments_start = comments_start.value_or(token.start);
            continue;
        }
        const bool starts_block = token.start.starts_line || token.follows_fence;
        follows_prose = follows_prose && !starts_block;
        // An unclosed brace may hide later games, so it counts as a game and is reported as an error.
        const bool hides_the_rest = token.kind == UnclosedComment && source.peek() == end_of_text;
        source.go_to(token.start);
        if (token.kind == Tag || token.kind == UnclosedTag || hides_the_rest) {
            return true;
        }
        if (starts_block && read_position(source)) {
            source.go_to(token.start);
            return true;
        }
        if (starts_bare_game(source, token, follows_prose)) {
            source.go_to(comments_start.value_or(token.start));
            return true;
        }
        source.go_to(after);
        comments_start.reset();
        follows_prose = token.kind != Result;
    }
}

bool is_at_stray_moves(TextSource& source) {
    const MoveRun run = measure_run(source);
    if (run.moves == 0 || run.first_number == 1 || (run.moves == 1 && !stands_alone(run))) {
        return false;
    }
    const bool same_line = peek_token(source).start.line == source.place().line;
    return run.first_number > 1 || same_line || !read_move(Position::initial(), run.first_move);
}

}  // namespace parlor::chess::pgn
