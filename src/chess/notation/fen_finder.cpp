#include "chess/notation/fen_finder.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/ranges.h>

#include "chess/notation/text.hpp"

namespace parlor::chess {
namespace {

constexpr std::string_view board_characters = "pnbrqkPNBRQK12345678/";

std::string_view without_ends(std::string_view text, std::string_view padding) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// With "%2F" as '/', and with '_', '+' and "%20" as spaces.
std::string unescaped(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        int byte = 0;
        const char* const digits = text.data() + 1;
        const bool escape = text.size() >= 3 && text.front() == '%' &&
                            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && byte >= ' ' &&
                            byte <= '~';
        const char letter = escape ? static_cast<char>(byte) : text.front();
        plain += letter == '_' || letter == '+' ? ' ' : letter;
        text.remove_prefix(escape ? 3 : 1);
    }
    return plain;
}

/// The value of a link's "fen" parameter, or else the end of its path.
std::string fen_in_link(std::string_view link) {
    constexpr std::string_view parameter = "fen=";
    if (const std::size_t start = lowered(link).find(parameter); start != std::string::npos) {
        link.remove_prefix(start + parameter.size());
    }
    std::string fen = unescaped(link.substr(0, link.find_first_of("?&#")));
    while (std::ranges::count(std::string_view(fen).substr(0, fen.find(' ')), '/') > 7) {
        fen.erase(0, fen.find('/') + 1);
    }
    return fen;
}

/// A mistyped board counts too, so that it is told what is wrong with it.
bool is_like_a_board(std::string_view word) {
    const auto strays = std::ranges::count_if(
        word, [](char letter) { return board_characters.find(letter) == std::string::npos; });
    const bool has_rank_or_king =
        word.find("/8/") != std::string::npos || word.find_first_of("kK") != std::string::npos;
    return std::ranges::count(word, '/') >= 4 && strays * 10 <= std::ssize(word) && has_rank_or_king;
}

bool is_operation_name(std::string_view word) {
    return word.size() >= 2 && to_lower(word.front()) != to_upper(word.front()) &&
           std::ranges::all_of(word, [](char letter) {
               return to_lower(letter) != to_upper(letter) || (letter >= '0' && letter <= '9') ||
                      letter == '_';
           });
}

/// Takes the text up to the next semicolon outside quotes.
std::string_view take_operation(std::string_view& text) {
    std::size_t end = 0;
    for (bool quoted = false; end < text.size() && (quoted || text[end] != ';'); ++end) {
        quoted = quoted != (text[end] == '"');
    }
    const std::string_view operation = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return without_ends(operation, " ,");
}

void read_operations(std::string_view text, FoundFen& found) {
    while (!text.empty()) {
        const std::string_view operation = take_operation(text);
        const std::string_view name = operation.substr(0, operation.find(' '));
        std::string_view operands = without_ends(operation.substr(name.size()), " ");
        if (std::ranges::count(operands, '"') <= 2) {
            operands = without_ends(operands, "\"");
        }
        if (is_operation_name(name)) {
            found.operations.emplace_back(name, operands);
        } else if (!operation.empty()) {
            found.remark.append(found.remark.empty() ? "" : " ").append(operation);
        }
    }
}

/// Takes FEN's fields off `text`. EPD has no counters, so a word in their place may start its operations.
std::vector<std::string> take_fields(std::string_view& text) {
    constexpr std::size_t epd_fields = 4;
    std::vector<std::string> fields;
    while (true) {
        text = without_ends(text, " ");
        const std::string_view word = text.substr(0, text.find_first_of(" ;,"));
        if (word.empty() ||
            (fields.size() >= epd_fields && (is_operation_name(word) || word.starts_with('#')))) {
            return fields;
        }
        const std::string plain = unescaped(word);
        for (const std::string_view field : split_words(plain)) {
            fields.emplace_back(field);
        }
        text.remove_prefix(word.size());
    }
}

}  // namespace

std::optional<FoundFen> find_fen(std::string_view text) {
    text = without_ends(text, " ");
    if (equal_ignoring_case(text.substr(0, 4), "fen:") || equal_ignoring_case(text.substr(0, 4), "fen ")) {
        text = without_ends(text.substr(4), " :");
    }
    if (text.find_first_of("\"'`<") == 0) {
        text = text.substr(1, text.find_first_of("\"'`>", 1) - 1);
    }
    const bool is_link = text.substr(0, text.find_first_of("/ ")).find_first_of(":.") != std::string::npos;
    const std::string linked = is_link ? fen_in_link(text) : "";
    text = is_link ? linked : text;

    std::vector<std::string> fields = take_fields(text);
    if (fields.empty() || !is_like_a_board(fields.front())) {
        return std::nullopt;
    }
    FoundFen found;
    read_operations(text, found);
    for (const auto& [name, operands] : found.operations) {
        if (const std::size_t place = name == "hmvc" ? 4 : 5; name == "hmvc" || name == "fmvn") {
            fields.resize(std::max(fields.size(), place + 1), "-");
            fields[place] = operands;
        }
    }
    found.fen = fmt::format("{}", fmt::join(fields, " "));
    return found;
}

}  // namespace parlor::chess
