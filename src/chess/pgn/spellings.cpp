#include "chess/pgn/spellings.hpp"

#include <array>
#include <string_view>

namespace parlor::chess::pgn {
namespace {

struct KnownSpelling {
    std::u32string_view pattern;  ///< a space stands for any number of spaces, or none
    Token::Kind kind;
    std::string_view text;
    int number = 0;
    std::string_view award;
};

constexpr KnownSpelling result(std::u32string_view pattern, std::string_view text) {
    return {pattern, Token::Kind::Result, text};
}
constexpr KnownSpelling draw(std::u32string_view pattern) {
    return result(pattern, "1/2-1/2");
}
constexpr KnownSpelling award(std::u32string_view pattern, std::string_view text) {
    return {pattern, Token::Kind::Result, "*", 0, text};
}
constexpr KnownSpelling word(std::u32string_view pattern, std::string_view text,
                             std::string_view or_award = {}) {
    return {pattern, Token::Kind::Word, text, 0, or_award};
}
constexpr KnownSpelling glyph(std::u32string_view pattern, int number, std::string_view or_award = {}) {
    return {pattern, Token::Kind::Glyph, {}, number, or_award};
}
constexpr KnownSpelling filler(std::u32string_view pattern) {
    return {pattern, Token::Kind::Filler, {}};
}

// The first that fits wins, so a pattern comes before any that it starts with.
// clang-format off
constexpr std::array known_spellings{
    draw(U"1/2 - 1/2"), draw(U"1/2 : 1/2"),
    award(U"1/2 - 0", "1/2-0"), award(U"1/2 : 0", "1/2-0"), award(U"½ - 0", "1/2-0"), award(U"½ : 0", "1/2-0"),
    award(U"0 - 1/2", "0-1/2"), award(U"0 : 1/2", "0-1/2"), award(U"0 - ½", "0-1/2"), award(U"0 : ½", "0-1/2"),
    award(U"1/2 - 1", "1/2-1"), award(U"½ - 1", "1/2-1"), award(U"1 - 1/2", "1-1/2"), award(U"1 - ½", "1-1/2"),
    draw(U"0.5 - 0.5"), draw(U"0,5 - 0,5"), draw(U"0.5 : 0.5"), draw(U"0,5 : 0,5"),
    award(U"0.5 - 0", "1/2-0"), award(U"0,5 - 0", "1/2-0"), award(U"0 - 0.5", "0-1/2"),
    award(U"0 - 0,5", "0-1/2"), award(U"1 - 0.5", "1-1/2"), award(U"0.5 - 1", "1/2-1"), award(U"1 - 1", "1-1"),
    award(U"0 : 0", "0-0"), award(U"-/-", "0-0"), award(U"-:-", "0-0"), award(U"(0-0)", "0-0"),

    word(U"O - O - O", "O-O-O"), word(U"O - O", "O-O"), word(U"0 - 0 - 0", "O-O-O"),
    word(U"0 - 0", "O-O", "0-0"),
    word(U"O--O--O", "O-O-O"), word(U"O--O", "O-O"), word(U"0--0--0", "O-O-O"), word(U"0--0", "O-O"),
    word(U"0000", "--"), word(U"000", "O-O-O"), word(U"00", "O-O"),

    result(U"*", "*"), result(U"1 - 0", "1-0"), result(U"0 - 1", "0-1"), result(U"1 : 0", "1-0"),
    result(U"0 : 1", "0-1"), result(U"1--0", "1-0"), result(U"0--1", "0-1"), result(U"1-O", "1-0"),
    result(U"O-1", "0-1"), result(U"+:-", "1-0"), result(U"-:+", "0-1"), result(U"(1-0)", "1-0"),
    result(U"(0-1)", "0-1"), draw(U"(1/2-1/2)"), draw(U"(½-½)"),
    draw(U"1/2--1/2"), draw(U"1/2"), draw(U"½ - ½"), draw(U"½ : ½"), draw(U"½"), draw(U"=-="),

    glyph(U"!!", 3), glyph(U"??", 4), glyph(U"!?", 5), glyph(U"?!", 6), glyph(U"!", 1), glyph(U"?", 2),
    glyph(U"‼", 3), glyph(U"⁇", 4), glyph(U"⁉", 5), glyph(U"⁈", 6), glyph(U"(!)", 5), glyph(U"(?)", 6),
    glyph(U"+--", 20, "+/-"), glyph(U"--+", 21, "-/+"), glyph(U"+/-", 16, "+/-"), glyph(U"-/+", 17, "-/+"),
    glyph(U"+-", 18, "+/-"), glyph(U"-+", 19, "-/+"),
    glyph(U"+/=", 14), glyph(U"+=", 14), glyph(U"=/+", 15), glyph(U"=+", 15),
    glyph(U"=/∞", 44), glyph(U"=∞", 44), glyph(U"=", 10), glyph(U"□", 7), glyph(U"∞", 13), glyph(U"~", 13),
    glyph(U"⩲", 14), glyph(U"⩱", 15), glyph(U"±", 16), glyph(U"∓", 17), glyph(U"⨀", 22), glyph(U"⊙", 22),
    glyph(U"○", 26), glyph(U"⟳", 32), glyph(U"↑", 36), glyph(U"→", 40), glyph(U"⇆", 132), glyph(U"⇄", 132),
    glyph(U"⨁", 138), glyph(U"⊕", 138), glyph(U"∆", 140), glyph(U"Δ", 140), glyph(U"⌓", 142),
    glyph(U"N", 146), glyph(U"TN", 146), glyph(U"RR", 145), glyph(U"D", 201), glyph(U"(D)", 201),

    word(U"--", "--"), word(U"@@@@", "--"), word(U"<>", "--"), word(U"null", "--"),

    filler(U"+"), filler(U"#"), filler(U"."), filler(U","), filler(U"e. p"), filler(U"E. P"), filler(U"ep"),
    filler(U"(ep)"), filler(U"(e.p.)"), filler(U"(=)"), filler(U"(+)"), filler(U"mate"),
};
// clang-format on

bool is_alphanumeric(char32_t character) {
    return is_digit(character) || is_ascii_letter(character);
}

bool take_pattern(TextSource& source, std::u32string_view pattern) {
    for (const char32_t wanted : pattern) {
        if (wanted == ' ') {
            source.skip_spaces();
        } else if (!source.take(wanted)) {
            return false;
        }
    }
    const bool continues_move =
        is_alphanumeric(source.peek()) || source.peek() == U'×' ||
        ((pattern == U"N" || pattern == U"D") && (source.peek() == ':' || source.peek() == '-'));
    return !is_alphanumeric(pattern.back()) || !continues_move;
}

}  // namespace

bool read_spelling(TextSource& source, Token& token) {
    const PgnBookmark start = source.place();
    const char32_t first = plain(source.peek());
    for (const KnownSpelling& spelling : known_spellings) {
        if (spelling.pattern.front() != first) {
            continue;
        }
        if (take_pattern(source, spelling.pattern)) {
            token.kind = spelling.kind;
            token.text = spelling.text;
            token.number = spelling.number;
            token.award = spelling.award;
            return true;
        }
        source.go_to(start);
    }
    return false;
}

}  // namespace parlor::chess::pgn
