#include "chess/notation/move_pattern.hpp"

#include <array>
#include <string>

#include "chess/notation/text.hpp"

namespace parlor::chess {
namespace {

struct Spelling {
    std::string_view text;
    std::string_view plain;
};

// clang-format off
constexpr std::array<Spelling, 23> typeset_spellings{{
    {"♔", "K"}, {"♕", "Q"}, {"♖", "R"}, {"♗", "B"}, {"♘", "N"}, {"♙", "P"},
    {"♚", "K"}, {"♛", "Q"}, {"♜", "R"}, {"♝", "B"}, {"♞", "N"}, {"♟", "P"},
    {"×", "x"}, {"†", "+"}, {"‡", "#"},
    {"\u2010", "-"}, {"\u2011", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"},  // dashes
    {"\u00A0", ""}, {"\uFE0E", ""}, {"\uFE0F", ""},  // no-break space; text and emoji selectors
}};
// clang-format on

/// Takes one character off `text` and returns its ASCII spelling, where it has one.
std::string_view take_plain(std::string_view& text) {
    if (static_cast<unsigned char>(text.front()) >= 0x80) {
        for (const Spelling& spelling : typeset_spellings) {
            if (text.starts_with(spelling.text)) {
                text.remove_prefix(spelling.text.size());
                return spelling.plain;
            }
        }
    }
    const std::string_view byte = text.substr(0, 1);
    text.remove_prefix(1);
    return byte;
}

/// The text in ASCII, without spaces or the marks that follow a move.
std::string bare_move(std::string_view text) {
    std::string bare;
    while (!text.empty()) {
        const std::string_view plain = take_plain(text);
        if (!plain.empty() && plain != " " && plain != "\t" && plain != "\r" && plain != "\n") {
            bare += plain.front();
        }
    }
    const auto trim_marks = [&] { bare.erase(bare.find_last_not_of("+#!?") + 1); };
    trim_marks();
    for (const std::string_view suffix : {"e.p.", "e.p", "ep", "E.P.", "EP"}) {
        if (bare.ends_with(suffix)) {
            bare.resize(bare.size() - suffix.size());
            trim_marks();
            break;
        }
    }
    return bare;
}

std::optional<MovePattern::Form> special_form(std::string_view text) {
    if (text == "--" || text == "0000" || text == "Z0" || text == "@@@@") {
        return MovePattern::Form::Null;
    }
    int rings = 0;
    for (const char letter : text) {
        if (letter == 'O' || letter == 'o' || letter == '0') {
            ++rings;
        } else if (letter != '-') {
            return std::nullopt;
        }
    }
    if (rings != 2 && rings != 3) {
        return std::nullopt;
    }
    return rings == 2 ? MovePattern::Form::KingSideCastling : MovePattern::Form::QueenSideCastling;
}

/// Takes the last character off `text` if it is one of `letters`.
std::optional<char> take_last(std::string_view& text, std::string_view letters) {
    if (text.empty() || letters.find(text.back()) == std::string_view::npos) {
        return std::nullopt;
    }
    const char last = text.back();
    text.remove_suffix(1);
    return last;
}

/// Takes "Q", "=Q", "/Q" or "(Q)" off the end.
std::optional<PieceType> take_promotion(std::string_view& text) {
    std::string_view rest = text;
    take_last(rest, ")");
    const auto letter = take_last(rest, "QRBNqrbn");
    if (!letter) {
        return std::nullopt;
    }
    take_last(rest, "=/(");
    text = rest;
    return parse_piece_letter(*letter);
}

/// Parses from the end, because the destination is the only part that every spelling has.
std::optional<MovePattern> ordinary_pattern(std::string_view text) {
    constexpr std::string_view ranks = "12345678";
    MovePattern pattern{.promotion = take_promotion(text)};
    const auto to_rank = take_last(text, ranks);
    const auto to_file = take_last(text, "abcdefghABCDEFGH");
    if (!to_rank || !to_file) {
        return std::nullopt;
    }
    pattern.to = square_at(to_lower(*to_file) - 'a', *to_rank - '1');
    const bool captures = take_last(text, "xX:-").value_or('-') != '-';

    const auto rank = take_last(text, ranks);
    // A leading capital B is the bishop, unless the move is coordinates in capitals: "B1C3".
    const bool b_is_file = text.size() > 1 || (rank && is_upper(*to_file));
    const auto file = take_last(text, b_is_file ? "abcdefghABCDEFGH" : "abcdefghACDEFGH");
    const auto letter = take_last(text, "PNBRQKpnbrqk");
    if (!text.empty()) {
        return std::nullopt;
    }
    pattern.origins = (rank ? rank_mask(*rank - '1') : all_squares) &
                      (file ? file_mask(to_lower(*file) - 'a') : all_squares);
    if (letter) {
        pattern.piece = parse_piece_letter(*letter);
    } else if (!file || !rank) {
        pattern.piece = PieceType::Pawn;
        pattern.may_be_bishop = file == 'b';
    }
    if (pattern.piece == PieceType::Pawn && !file) {
        const Bitboard own_file = file_mask(file_of(pattern.to));
        pattern.origins &= captures ? ~own_file : own_file;
    }
    return pattern;
}

}  // namespace

std::optional<MovePattern> parse_move_pattern(std::string_view text) {
    // Fast path: nearly every move in a file is plain ASCII with no marks to strip.
    if (const auto pattern = ordinary_pattern(text)) {
        return pattern;
    }
    const std::string bare = bare_move(text);
    if (const auto form = special_form(bare)) {
        return MovePattern{.form = *form};
    }
    return ordinary_pattern(bare);
}

}  // namespace parlor::chess
