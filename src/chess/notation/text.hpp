#pragma once

// Small pieces of text handling that the notations share. None depends on the locale.

#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chess/rules/piece.hpp"

namespace parlor::chess {

constexpr bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}
constexpr char to_lower(char letter) {
    return is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}
constexpr char to_upper(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

/// One of "PNBRQK".
constexpr char piece_letter(PieceType type) {
    return std::string_view("PNBRQK")[index(type)];
}

/// The inverse of `piece_letter`, in either case.
constexpr std::optional<PieceType> parse_piece_letter(char letter) {
    for (const PieceType type : piece_types) {
        if (piece_letter(type) == to_upper(letter)) {
            return type;
        }
    }
    return std::nullopt;
}

/// Nothing unless all of `text` is one decimal number that fits.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value{};
    const char* const first = std::to_address(text.begin());
    const char* const last = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(first, last, value);
    return error == std::errc{} && stop == last ? std::optional(value) : std::nullopt;
}

/// Removes and returns what comes before the first `separator`; everything, if there is none.
constexpr std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

/// A copy with its ASCII letters in lower case.
std::string lowered(std::string_view text);

/// The longest prefix that fits and does not split a UTF-8 character.
std::string_view first_bytes(std::string_view text, std::size_t max_bytes);

/// The runs of `text` between white space.
std::vector<std::string_view> split_words(std::string_view text);

/// Input as an error message shows it: in quotes, on one line, and cut short if it is long.
std::string quote(std::string_view text);

}  // namespace parlor::chess
