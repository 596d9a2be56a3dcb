#include "chess/pgn/game_builder.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "chess/notation/fen.hpp"
#include "chess/notation/move_reader.hpp"
#include "chess/notation/text.hpp"
#include "chess/pgn/lexer.hpp"

namespace parlor::chess::pgn {
namespace {

using Fault = PgnError::Kind;

std::optional<Variant> parse_variant(std::string_view value) {
    constexpr std::array<std::string_view, 9> standard{
        "", "standard", "chess", "normal", "classical", "orthodox", "odds", "fromposition", "standardchess"};
    constexpr std::array<std::string_view, 7> shuffled{
        "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "freestyle"};
    std::string key = lowered(value);
    std::erase_if(
        key, [](char letter) { return letter == ' ' || letter == '-' || letter == '_' || letter == '?'; });
    if (std::ranges::find(standard, key) != standard.end()) {
        return Variant::Standard;
    }
    return std::ranges::find(shuffled, key) != shuffled.end() ? std::optional(Variant::Chess960)
                                                              : std::nullopt;
}

/// A tag's value with typeset spaces and dashes made plain.
std::string plain_text(std::string_view value) {
    std::string text;
    while (!value.empty()) {
        const auto [character, length] = decode(value, Encoding::Bytes);
        append_utf8(text, plain(character));
        value.remove_prefix(length);
    }
    return text;
}

std::string result_in_tag(std::string_view value) {
    if (value.empty() || value == "*") {
        return "*";
    }
    std::istringstream in{std::string(value)};
    TextSource source(in, {});
    const Token token = read_token(source);
    return token.kind == Token::Kind::Result ? token.text : "*";
}

Fault fault_of(MoveError::Kind kind) {
    switch (kind) {
        case MoveError::Kind::Malformed:
            return Fault::NotAMove;
        case MoveError::Kind::Ambiguous:
        case MoveError::Kind::MissingPromotion:
            return Fault::AmbiguousMove;
        case MoveError::Kind::NullMove:
            return Fault::NullMove;
        case MoveError::Kind::Illegal:
        case MoveError::Kind::KingInCheck:
            break;
    }
    return Fault::IllegalMove;
}

}  // namespace

PgnError error_at(int line, PgnError::Kind kind, std::string_view subject, std::string_view cause) {
    constexpr std::size_t longest_subject_bytes = 100;
    return {.kind = kind,
            .line = line,
            .subject = std::string(first_bytes(subject, longest_subject_bytes)),
            .message = fmt::format("line {}: {}", line, cause)};
}

bool GameBuilder::has_tag(const std::string& name) const {
    return tag_places_.contains(lowered(name));
}

void GameBuilder::add_tag(const Token& token) {
    const int line = token.start.line;
    if (token.kind == Token::Kind::UnclosedTag) {
        refuse_game(error_at(line, Fault::Unterminated, "[",
                             fmt::format("the tag {} is not closed", quote(token.name))));
        return;
    }
    const auto [place, is_new] =
        tag_places_.try_emplace(lowered(token.name), TagPlace{game_.tags.size(), line});
    if (is_new) {
        game_.tags.push_back({token.name, token.text});
    } else {
        game_.tags[place->second.index].value = token.text;
        place->second.line = line;
    }
}

void GameBuilder::end_tags() {
    const auto variant = parse_variant(plain_text(game_.tag("Variant")));
    if (!variant) {
        refuse_tag("variant", Fault::Variant,
                   fmt::format("the variant {} is not supported", quote(game_.tag("Variant"))));
        return;
    }
    const std::string fen = plain_text(game_.tag("FEN"));
    const bool has_fen = fen.find_first_not_of(" ?") != std::string::npos;
    if (!has_fen && variant == Variant::Standard) {
        return;
    }
    if (const auto start = parse_fen(has_fen ? fen : to_fen(Position::initial()), *variant)) {
        game_.game = Game(*start);
    } else {
        refuse_tag("fen", Fault::BadPosition, "bad FEN: " + start.error().message);
    }
}

void GameBuilder::add(const Token& token) {
    using enum Token::Kind;
    const int line = token.start.line;
    main_words_ += token.kind == Word && depth_ == 0 ? 1 : 0;
    depth_ = std::max(depth_ + (token.kind == Open ? 1 : 0) - (token.kind == Close ? 1 : 0), 0);
    if (error_) {
        return;
    }
    if (token.kind == Word) {
        add_move(token);
    } else if (token.kind == Comment) {
        add_comment(token.text);
    } else if (token.kind == Glyph) {
        (plies() == 0 ? early_glyphs_ : notes()[plies()].nags).push_back(token.number);
    } else if (token.kind == Open) {
        open_variation(line);
    } else if (token.kind == Close) {
        close_variation(line);
    } else if (token.kind == UnclosedComment) {
        refuse_game(error_at(line, Fault::Unterminated, "{", "the comment that starts here has no '}'"));
    }
}

void GameBuilder::refuse_game(PgnError error) {
    if (!error_) {
        error_ = std::move(error);
    }
}

Result<PgnGame, PgnError> GameBuilder::finish() && {
    if (!open_.empty()) {
        refuse_game(error_at(open_.back().line, Fault::Unterminated, "(",
                             "the variation that starts here has no ')'"));
    }
    if (error_) {
        error_->tags = std::move(game_.tags);
        return refuse(std::move(*error_));
    }
    if (const auto forced = forced_result(game_.game)) {
        game_.result = *forced;
    } else if (game_.result == "*") {
        game_.result = result_in_tag(game_.tag("Result"));
    }
    return std::move(game_);
}

void GameBuilder::refuse_tag(const std::string& name, PgnError::Kind kind, std::string_view cause) {
    refuse_game(error_at(tag_places_.at(name).line, kind, game_.tag(name), cause));
}

void GameBuilder::add_move(const Token& token) {
    const int line = token.start.line;
    if (++total_plies_ > max_pgn_plies) {
        refuse_game(
            error_at(line, Fault::TooLarge, "20,000 plies", "the game is over the limit of 20,000 plies"));
        return;
    }
    const Position& position = open_.empty() ? game_.game.position() : open_.back().after;
    const auto move = read_move(position, token.text);
    const bool passes =
        !move && move.error().kind == MoveError::Kind::NullMove && !open_.empty() && !position.in_check();
    if (!move && !passes) {
        refuse_game(error_at(line, fault_of(move.error().kind), token.text,
                             (open_.empty() ? "" : "in a variation, ") + move.error().message));
        return;
    }
    if (open_.empty()) {
        game_.game.play(*move);
    } else {
        OpenVariation& open = open_.back();
        open.variation.moves.push_back(passes ? null_move : *move);
        open.before = std::exchange(open.after, passes ? position.pass() : position.play(*move));
    }
    if (!early_glyphs_.empty()) {
        notes()[plies()].nags = std::exchange(early_glyphs_, {});
    }
}

void GameBuilder::add_comment(const std::string& text) {
    if (!text.empty()) {
        PgnNote& note = notes()[plies()];
        (note.variations.empty() ? note.comments : note.variations.back().comments_after).push_back(text);
    }
}

void GameBuilder::open_variation(int line) {
    if (depth_ > max_pgn_variation_depth) {
        refuse_game(error_at(line, Fault::TooLarge, "256 levels",
                             "variations are nested over the limit of 256 levels"));
        return;
    }
    const Position start =
        open_.empty() ? game_.game.positions()[std::max<std::size_t>(plies(), 1) - 1] : open_.back().before;
    open_.push_back({.variation = {}, .before = start, .after = start, .line = line});
}

void GameBuilder::close_variation(int line) {
    if (open_.empty()) {
        refuse_game(error_at(line, Fault::NotAMove, ")", "')' closes no variation"));
        return;
    }
    PgnVariation variation = std::move(open_.back().variation);
    open_.pop_back();
    if (variation.moves.empty()) {
        for (const std::string& comment : variation.notes[0].comments) {
            add_comment(comment);
        }
    } else if (plies() == 0) {
        refuse_game(
            error_at(line, Fault::NotAMove, "(", "a variation comes before the move that it replaces"));
    } else {
        notes()[plies()].variations.push_back(std::move(variation));
    }
}

PgnNotes& GameBuilder::notes() {
    return open_.empty() ? game_.notes : open_.back().variation.notes;
}

std::size_t GameBuilder::plies() const {
    return open_.empty() ? game_.game.moves().size() : open_.back().variation.moves.size();
}

}  // namespace parlor::chess::pgn
