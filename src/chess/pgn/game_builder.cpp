#include "chess/pgn/game_builder.hpp"

#include <algorithm>
#include <utility>

#include "chess/notation/move_reader.hpp"
#include "chess/notation/text.hpp"
#include "chess/pgn/tag_values.hpp"

namespace parlor::chess::pgn {
namespace {

using Fault = PgnError::Kind;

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

PgnWarning warning_at(int line, PgnWarning::Kind kind, std::string_view subject, std::string_view cause) {
    PgnError worded = error_at(line, {}, subject, cause);
    return {kind, line, std::move(worded.subject), std::move(worded.message)};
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

void GameBuilder::add_position(const FoundFen& position, const PgnBookmark& start) {
    for (const auto& [name, operands] : position.operations) {
        add_tag({.kind = Token::Kind::Tag, .text = operands, .name = name, .start = start});
    }
    add_tag({.kind = Token::Kind::Tag, .text = position.fen, .name = "FEN", .start = start});
    add_comment(position.remark);
}

void GameBuilder::end_tags() {
    const std::string_view variant = game_.tag("Variant");
    if (!variant_in_tag(variant)) {
        refuse_tag("variant", Fault::Variant, fmt::format("the variant {} is not supported", quote(variant)));
        return;
    }
    const auto start = start_in_tags(game_.tag("FEN"), variant);
    if (!start) {
        refuse_tag("fen", Fault::BadPosition, "bad FEN: " + start.error().message);
        return;
    }
    game_.game = Game(*start);
    if (start->variant() != variant_in_tag(variant)) {
        game_.warnings.push_back(
            warning_at(tag_places_.at("fen").line, PgnWarning::Kind::Chess960, "",
                       "the castling rights are those of Chess960, so it was read as that"));
    }
}

void GameBuilder::add(const Token& token) {
    using enum Token::Kind;
    const int line = token.start.line;
    main_words_ += token.kind == Word && depth_ == 0 ? 1 : 0;
    depth_ = std::max(depth_ + (token.kind == Open ? 1 : 0) - (token.kind == Close ? 1 : 0), 0);
    if (token.kind == Word) {
        reading_.has_foreign_letter = reading_.has_foreign_letter || has_foreign_letter(token.text);
        reading_.has_letter_r = reading_.has_letter_r || token.text.starts_with('R');
    }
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

bool GameBuilder::tag_awards(const Token& token) const {
    return !token.award.empty() && result_in_tag(game_.tag("Result")).award == token.award;
}

void GameBuilder::set_result(const Token& token) {
    result_ = token;
}

void GameBuilder::refuse_game(PgnError error) {
    if (!error_) {
        error_ = std::move(error);
    }
}

Reading GameBuilder::finish() && {
    if (!open_.empty()) {
        refuse_game(error_at(open_.back().line, Fault::Unterminated, "(",
                             "the variation that starts here has no ')'"));
    }
    reading_.plies = static_cast<int>(game_.game.moves().size());
    if (error_) {
        error_->tags = std::move(game_.tags);
        reading_.game = refuse(std::move(*error_));
    } else {
        settle_result();
        reading_.game = std::move(game_);
    }
    return std::move(reading_);
}

void GameBuilder::settle_result() {
    if (const auto forced = forced_result(game_.game)) {
        game_.result = *forced;
        return;
    }
    // The tag is asked first for an award, since programs that know only four results close the moves with
    // one.
    const std::string_view tag = game_.tag("Result");
    const bool is_plain = result_.kind == Token::Kind::Result && result_.text != "*";
    if (Token tagged = is_plain && tag == result_.text ? Token() : result_in_tag(tag);
        result_.award.empty() &&
        (!tagged.award.empty() || (!is_plain && tagged.kind == Token::Kind::Result))) {
        result_ = std::move(tagged);
        result_.start.line = tag_places_.at("result").line;
    }
    game_.award = result_.award;
    if (game_.award.empty()) {
        game_.result = result_.kind == Token::Kind::Result ? result_.text : "*";
        return;
    }
    game_.result = game_.award == "+/-" ? "1-0" : (game_.award == "-/+" ? "0-1" : "*");
    game_.warnings.push_back(warning_at(
        result_.start.line, PgnWarning::Kind::Award, game_.award,
        fmt::format("the result {} is not one of PGN's, and is given as {}", game_.award, game_.result)));
}

void GameBuilder::refuse_tag(const std::string& name, PgnError::Kind kind, std::string_view cause) {
    refuse_game(error_at(tag_places_.at(name).line, kind, game_.tag(name), cause));
}

Result<Move, MoveError> GameBuilder::move_of(const Token& token, const Position& position) {
    const bool is_english = &letters_ == &english_letters();
    const auto translated = is_english ? std::nullopt : in_english(token.text, letters_);
    if (!is_english && !translated) {
        return refuse(MoveError{MoveError::Kind::Malformed,
                                fmt::format("{} is not a move in {}", quote(token.text), letters_.language)});
    }
    auto move = read_move(position, is_english ? token.text : *translated);
    if (move) {
        const char first = token.text.front();
        reading_.has_plain_pawn_move = reading_.has_plain_pawn_move || (first >= 'a' && first <= 'h');
        if (is_english && reading_.has_foreign_letter && !reading_.odd_pawn_move &&
            has_foreign_letter(token.text)) {
            reading_.odd_pawn_move = token;
        }
    } else if (move.error().kind == MoveError::Kind::NullMove) {
        if (position.may_pass()) {
            return null_move;
        }
        move.error().message = quote(token.text) + " is a pass, by a side that is in check or has no move";
    } else if (translated && translated != token.text) {
        move.error().message =
            fmt::format("reading the {} {}, {}", letters_.language, quote(token.text), move.error().message);
    }
    return move;
}

void GameBuilder::add_move(const Token& token) {
    const int line = token.start.line;
    if (++total_plies_ > max_pgn_plies) {
        refuse_game(
            error_at(line, Fault::TooLarge, "20,000 plies", "the game is over the limit of 20,000 plies"));
        return;
    }
    if (open_.empty()) {
        const auto move = move_of(token, game_.game.position());
        if (!move) {
            refuse_game(error_at(line, fault_of(move.error().kind), token.text, move.error().message));
            return;
        }
        game_.game.play_or_pass(*move);
    } else if (OpenVariation& open = open_.back(); !open.lost) {
        const auto move = move_of(token, open.after);
        if (!move) {
            open.lost = true;
            ++reading_.lost_variations;
            game_.warnings.push_back(warning_at(line, PgnWarning::Kind::Variation, token.text,
                                                "a variation was left out: " + move.error().message));
            return;
        }
        open.variation.moves.push_back(*move);
        open.before = std::exchange(open.after, open.after.play_or_pass(*move));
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
    open_.push_back({.variation = {},
                     .before = start,
                     .after = start,
                     .line = line,
                     .lost = !open_.empty() && open_.back().lost});
}

void GameBuilder::close_variation(int line) {
    if (open_.empty()) {
        refuse_game(error_at(line, Fault::NotAMove, ")", "')' closes no variation"));
        return;
    }
    PgnVariation variation = std::move(open_.back().variation);
    const bool lost = open_.back().lost;
    open_.pop_back();
    if (lost) {
        early_glyphs_.clear();
        return;
    }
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
