#include "chess/pgn/pgn_reader.hpp"

#include <istream>
#include <utility>
#include <vector>

#include "chess/notation/text.hpp"
#include "chess/pgn/game_builder.hpp"
#include "chess/pgn/game_finder.hpp"
#include "chess/pgn/language_choice.hpp"
#include "chess/pgn/lexer.hpp"

namespace parlor::chess {
namespace {

using pgn::error_at;
using pgn::GameBuilder;
using pgn::TextSource;
using pgn::Token;

std::istream& moved_to(std::istream& in, std::uint64_t offset) {
    in.clear();
    return in.seekg(static_cast<std::streamoff>(offset));
}

bool is_tag(const Token& token) {
    return token.kind == Token::Kind::Tag || token.kind == Token::Kind::UnclosedTag;
}

PgnError overlong_game(int line) {
    return error_at(line, PgnError::Kind::TooLarge, "4 MiB",
                    "the text that starts here is over the limit of 4 MiB for a game");
}

/// Reads the tags, and the comments among them.
void read_tags(TextSource& source, GameBuilder& builder) {
    while (true) {
        const PgnBookmark before = source.place();
        const Token token = read_token(source);
        // A game may have no moves, and blank lines may separate its tags, so only a repeated tag shows that
        // the next game has begun.
        const bool starts_next_game = is_tag(token) && (token.follows_blank_line || token.name == "Event") &&
                                      builder.has_tag(token.name);
        if (token.kind == Token::Kind::Comment) {
            builder.add(token);
        } else if (is_tag(token) && !starts_next_game) {
            builder.add_tag(token);
        } else {
            source.go_to(before);
            return;
        }
    }
}

/// Whether `token` starts another game although this one has had no result.
bool interrupts_game(const Token& token, const GameBuilder& builder) {
    if (token.kind == Token::Kind::MoveNumber && token.number == 1 &&
        (token.start.starts_line || token.follows_fence)) {
        return !builder.in_variation() && builder.main_words() > (token.follows_blank_line ? 1 : 2);
    }
    return is_tag(token) || (token.follows_fence && token.kind == Token::Kind::Word && !is_move_word(token));
}

/// Whether `token`, such as "0-0" or "+/-", is the result that the tag gives and not a move or a glyph.
bool is_closing_award(TextSource& source, const GameBuilder& builder, const Token& token) {
    if (token.award.empty() || builder.in_variation() || !builder.tag_awards(token)) {
        return false;
    }
    const PgnBookmark after = source.place();
    Token next = read_token(source);
    while (next.kind == Token::Kind::Comment) {
        next = read_token(source);
    }
    source.go_to(after);
    return next.kind == Token::Kind::End || interrupts_game(next, builder) ||
           (next.follows_blank_line && next.kind == Token::Kind::Word && !is_move_word(next));
}

/// Reads the comments on the result's line, and says whether the game really ends there.
bool ends_at_result(TextSource& source, GameBuilder& builder, const Token& result) {
    Token next = peek_token(source);
    if (builder.in_variation()) {
        return next.kind != Token::Kind::Close && next.kind != Token::Kind::Comment;
    }
    builder.set_result(result);
    for (; next.kind == Token::Kind::Comment && next.start.line == result.start.line;
         next = peek_token(source)) {
        builder.add(read_token(source));
    }
    if (is_tag(next) || !is_at_stray_moves(source)) {
        return true;
    }
    builder.refuse_game(error_at(next.start.line, PgnError::Kind::NotAMove, result.text,
                                 fmt::format("moves follow the result {}", quote(result.text))));
    return false;
}

/// How far to read a game that has been refused.
enum class Extent { ToItsEnd, ToItsError };

void read_moves(TextSource& source, GameBuilder& builder, Extent extent) {
    while (!source.is_overlong() && !(extent == Extent::ToItsError && builder.is_refused())) {
        const PgnBookmark before = source.place();
        Token token = read_token(source);
        if (token.kind == Token::Kind::End || interrupts_game(token, builder)) {
            source.go_to(token.follows_fence ? before : token.start);
            return;
        }
        if (is_closing_award(source, builder, token)) {
            token.kind = Token::Kind::Result;
        }
        if (token.kind == Token::Kind::Result && ends_at_result(source, builder, token)) {
            return;
        }
        if (!source.is_overlong()) {
            builder.add(token);
        }
    }
}

/// Whether a move number comes next, and not the digit that another position starts with.
bool is_at_numbered_move(TextSource& source) {
    const PgnBookmark start = source.place();
    const Token token = read_token(source);
    source.go_to(token.start);
    const bool found = token.kind == Token::Kind::MoveNumber && !read_position(source);
    source.go_to(start);
    return found;
}

pgn::Reading read_with(TextSource& source, const PieceLetters& letters, Extent extent) {
    const PgnBookmark start = source.place();
    GameBuilder builder(letters);
    const auto position = source.peek() == '[' ? std::nullopt : read_position(source);
    if (position) {
        builder.add_position(*position, start);
    } else {
        read_tags(source, builder);
    }
    builder.end_tags();
    if (!position || is_at_numbered_move(source)) {
        read_moves(source, builder, extent);
    }
    if (source.is_overlong()) {
        builder.refuse_game(overlong_game(start.line));
    }
    return std::move(builder).finish();
}

}  // namespace

PgnReader::PgnReader(std::istream& seekable, PgnBookmark bookmark, const PgnOptions& options)
    : source_(moved_to(seekable, bookmark.offset), bookmark, options),
      letters_(options.letters),
      finished_(bookmark.finished) {}

std::optional<Result<PgnGame, PgnError>> PgnReader::next() {
    if (finished_) {
        return std::nullopt;
    }
    leave_overlong_game();
    const PgnBookmark start = source_.place();
    source_.open_window();
    if (find_game(source_)) {
        return read_game();
    }
    if (source_.is_overlong()) {
        in_overlong_game_ = true;
        return refuse(overlong_game(start.line));
    }
    finished_ = true;
    if (auto error = input_error()) {
        return refuse(std::move(*error));
    }
    if (start.offset == 0) {
        return refuse(
            error_at(1, PgnError::Kind::Unreadable, "", "no game was found: there are no PGN tags or moves"));
    }
    return std::nullopt;
}

PgnBookmark PgnReader::bookmark() {
    leave_overlong_game();
    PgnBookmark place = source_.place();
    place.finished = finished_;
    return place;
}

std::string PgnReader::detected_encoding() const {
    return source_.legacy().is_named() ? "" : source_.legacy().encoding();
}

void PgnReader::leave_overlong_game() {
    if (std::exchange(in_overlong_game_, false)) {
        skip_to_tag(source_);
    }
}

Result<PgnGame, PgnError> PgnReader::read_game() {
    source_.open_window();
    const PgnBookmark start = source_.place();
    pgn::Reading first =
        read_with(source_, letters_ != nullptr ? *letters_ : english_letters(), Extent::ToItsEnd);
    const PgnBookmark end = source_.place();
    in_overlong_game_ = source_.is_overlong();
    if (auto error = input_error(); error && source_.peek() == pgn::end_of_text) {
        finished_ = true;
        return refuse(std::move(*error));
    }
    if (in_overlong_game_) {
        return std::move(first.game);
    }
    const auto reread = [&](const PieceLetters& letters) {
        source_.go_to(start);
        pgn::Reading again = read_with(source_, letters, Extent::ToItsError);
        source_.go_to(end);
        return again;
    };
    auto game =
        letters_ != nullptr ? std::move(first.game) : choose_language(std::move(first), reread, start.line);
    if (game && end.legacy_line >= start.line) {
        const std::string& encoding = source_.legacy().encoding();
        game->warnings.push_back(pgn::warning_at(end.legacy_line, PgnWarning::Kind::Encoding, encoding,
                                                 "text that is not Unicode was read as " + encoding));
    }
    return game;
}

std::optional<PgnError> PgnReader::input_error() const {
    const int line = source_.place().line;
    switch (source_.fault()) {
        case TextSource::Fault::FileTooLarge:
            return error_at(line, PgnError::Kind::TooLarge, "2 GiB", "the file is over the limit of 2 GiB");
        case TextSource::Fault::ReadFailed:
            return error_at(line, PgnError::Kind::Unreadable, "", "the file cannot be read");
        case TextSource::Fault::None:
            break;
    }
    return std::nullopt;
}

}  // namespace parlor::chess
