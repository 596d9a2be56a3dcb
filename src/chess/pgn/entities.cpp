#include "chess/pgn/entities.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <utility>

#include "chess/notation/text.hpp"

namespace parlor::chess::pgn {
namespace {

/// From U+00A0 on, in order.
constexpr std::string_view latin_1_names =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 "
    "acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde "
    "Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute "
    "Ocirc "
    "Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml "
    "aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc "
    "otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

// clang-format off
constexpr std::array<std::pair<std::string_view, char32_t>, 26> other_names{{
    {"quot", '"'}, {"amp", '&'}, {"apos", '\''}, {"lt", '<'}, {"gt", '>'}, {"lsqb", '['}, {"rsqb", ']'},
    {"ndash", U'–'}, {"mdash", U'—'}, {"minus", U'−'}, {"hellip", U'…'}, {"dagger", U'†'}, {"infin", U'∞'},
    {"lsquo", U'‘'}, {"rsquo", U'’'}, {"ldquo", U'“'}, {"rdquo", U'”'}, {"bdquo", U'„'}, {"thinsp", 0x2009},
    {"ensp", 0x2002}, {"emsp", 0x2003}, {"Scaron", U'Š'}, {"scaron", U'š'}, {"OElig", U'Œ'}, {"oelig", U'œ'},
    {"euro", U'€'},
}};
// clang-format on

/// Zero if it is no character's.
char32_t numbered_character(std::string_view digits) {
    const bool hex = digits.starts_with('x') || digits.starts_with('X');
    const char* const last = digits.data() + digits.size();
    std::uint32_t code = 0;
    const bool whole = std::from_chars(digits.data() + (hex ? 1 : 0), last, code, hex ? 16 : 10).ptr == last;
    return whole && is_scalar_value(code) ? code : 0;
}

char32_t named_character(std::string_view name) {
    static const std::vector<std::string_view> latin_1 = split_words(latin_1_names);
    if (const auto found = std::ranges::find(latin_1, name); found != latin_1.end()) {
        return static_cast<char32_t>(0xA0 + (found - latin_1.begin()));
    }
    const auto found =
        std::ranges::find_if(other_names, [&](const auto& each) { return each.first == name; });
    return found == other_names.end() ? 0 : found->second;
}

}  // namespace

std::optional<Decoded> read_entity(std::string_view text) {
    const std::size_t end = text.substr(0, longest_entity).find(';');
    if (!text.starts_with('&') || end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view name = text.substr(1, end - 1);
    const char32_t character =
        name.starts_with('#') ? numbered_character(name.substr(1)) : named_character(name);
    return character == 0 ? std::nullopt : std::optional(Decoded{character, end + 1});
}

}  // namespace parlor::chess::pgn
