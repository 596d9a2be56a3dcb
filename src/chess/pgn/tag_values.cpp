#include "chess/pgn/tag_values.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "chess/notation/fen.hpp"
#include "chess/notation/fen_finder.hpp"
#include "chess/notation/text.hpp"
#include "chess/pgn/lexer.hpp"

namespace parlor::chess::pgn {
namespace {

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

bool is_unknown(std::string_view value) {
    return value.find_first_not_of(" ?") == std::string_view::npos;
}

}  // namespace

std::optional<Variant> variant_in_tag(std::string_view value) {
    constexpr std::array<std::string_view, 12> standard{
        "",     "standard",     "chess",         "normal",  "classical",    "orthodox",
        "odds", "fromposition", "standardchess", "regular", "regularchess", "oddschess"};
    constexpr std::array<std::string_view, 11> shuffled{
        "chess960",       "960",    "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "freestyle",
        "freestylechess", "wildfr", "chess9lx",     "schach960"};
    std::string key = lowered(plain_text(value));
    std::erase_if(
        key, [](char letter) { return std::string_view(" -_?/").find(letter) != std::string_view::npos; });
    if (std::ranges::find(standard, key) != standard.end()) {
        return Variant::Standard;
    }
    return std::ranges::find(shuffled, key) != shuffled.end() ? std::optional(Variant::Chess960)
                                                              : std::nullopt;
}

Result<Position> start_in_tags(std::string_view fen_value, std::string_view variant_value) {
    const Variant variant = variant_in_tag(variant_value).value_or(Variant::Standard);
    std::string fen = plain_text(fen_value);
    if (is_unknown(fen)) {
        return variant == Variant::Standard ? Position::initial()
                                            : parse_fen(to_fen(Position::initial()), variant);
    }
    if (auto found = find_fen(fen)) {
        fen = std::move(found->fen);
    }
    return is_unknown(variant_value) ? parse_fen_of_any_variant(fen) : parse_fen(fen, variant);
}

Token result_in_tag(std::string_view value) {
    if (value.empty() || value == "*") {
        return {};
    }
    std::istringstream in{std::string(value)};
    TextSource source(in, {});
    return read_token(source);
}

}  // namespace parlor::chess::pgn
