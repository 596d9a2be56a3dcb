#include "chess/engine/book_line.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "chess/notation/move_reader.hpp"
#include "chess/notation/text.hpp"

namespace parlor::chess {
namespace {

constexpr int max_book_weight = 1000;

std::string take_field(std::string_view& text) {
    return fmt::format("{}", fmt::join(split_words(take_until(text, '|')), " "));
}

Result<BookLine> with_moves(BookLine line, std::string_view text) {
    for (std::string_view word : split_words(text)) {
        if (word == "*") {
            line.named_plies = line.game.moves().size();
            continue;
        }
        if (const std::size_t number_end = word.rfind('.'); number_end != std::string_view::npos) {
            word.remove_prefix(number_end + 1);
        }
        const auto move = read_move(line.game.position(), word);
        if (!move) {
            return fail("{}", move.error().message);
        }
        line.game.play(*move);
    }
    if (line.named_plies == 0) {
        line.named_plies = line.game.moves().size();
    }
    return line;
}

Result<BookLine> parse_book_line(std::string_view text) {
    const std::string weight_text = take_field(text);
    std::string name = take_field(text);
    if (name.empty() || split_words(text).empty()) {
        return fail("expected 'weight | name | moves'");
    }
    const int weight = parse_integer<int>(weight_text).value_or(0);
    if (weight_text != "-" && (weight < 1 || weight > max_book_weight)) {
        return fail("the weight must be '-' or from 1 to {}, not {}", max_book_weight, quote(weight_text));
    }
    return with_moves({.weight = weight, .name = std::move(name)}, text);
}

}  // namespace

Result<std::vector<BookLine>> parse_book_lines(std::string_view text) {
    std::vector<BookLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view row = take_until(text, '\n');
        if (row.starts_with('#') || split_words(row).empty()) {
            continue;
        }
        auto line = parse_book_line(row);
        if (!line) {
            return fail("line {}: {}", number, line.error().message);
        }
        lines.push_back(std::move(*line));
    }
    return lines;
}

}  // namespace parlor::chess
