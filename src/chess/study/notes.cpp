#include "chess/study/notes.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "chess/notation/text.hpp"

namespace parlor::chess::study {
namespace {

/// In the order of `Pen`.
constexpr std::string_view pen_letters = "GRYB";

/// From "Ge2e4,Rd4". Nothing unless every item is a mark.
std::optional<std::vector<Mark>> marks_in(std::string list) {
    std::ranges::replace(list, ',', ' ');
    std::vector<Mark> marks;
    for (const std::string_view item : split_words(list)) {
        const std::size_t pen = pen_letters.find(item.front());
        const auto from = parse_square(item.substr(1, 2));
        const auto to = item.size() > 3 ? parse_square(item.substr(3)) : from;
        if (pen == std::string_view::npos || !from || !to) {
            return std::nullopt;
        }
        marks.push_back({*from, *to, static_cast<Pen>(pen)});
    }
    return marks;
}

std::string marks_command(std::span<const Mark> marks, bool circles) {
    std::vector<std::string> items;
    for (const Mark& mark : marks) {
        if (mark.is_circle() == circles) {
            items.push_back(pen_letters[static_cast<std::size_t>(mark.pen)] + name(mark.from) +
                            (circles ? "" : name(mark.to)));
        }
    }
    return items.empty() ? "" : fmt::format("[%{} {}]", circles ? "csl" : "cal", fmt::join(items, ","));
}

/// `command` has its brackets.
void take_command(Notes& notes, std::string_view command) {
    const std::string_view inside = command.substr(2, command.size() - 3);
    const std::string_view keyword = inside.substr(0, inside.find(' '));
    const std::string value = tidy_comment(inside.substr(keyword.size()));
    const auto marks = keyword == "cal" || keyword == "csl" ? marks_in(value) : std::nullopt;
    if (marks) {
        for (const Mark& mark : *marks) {
            if (std::ranges::find(notes.marks, mark) == notes.marks.end()) {
                toggle_mark(notes.marks, mark);
            }
        }
    } else if (keyword == "clk" && read_clock(value)) {
        notes.clock = *read_clock(value);
    } else {
        notes.commands.emplace_back(command);
    }
}

/// 1 for the glyphs of a move, 2 for those of a position, and 0 for the rest.
int glyph_family(int glyph) {
    if (glyph >= 1 && glyph <= 6) {
        return 1;
    }
    return glyph >= 10 && glyph <= 19 ? 2 : 0;
}

}  // namespace

void toggle_mark(std::vector<Mark>& marks, Mark mark) {
    const auto there = std::ranges::find_if(
        marks, [&](const Mark& other) { return other.from == mark.from && other.to == mark.to; });
    if (there == marks.end()) {
        marks.insert(mark.is_circle() ? std::ranges::partition_point(marks, &Mark::is_circle) : marks.end(),
                     mark);
    } else if (there->pen == mark.pen) {
        marks.erase(there);
    } else {
        there->pen = mark.pen;
    }
}

void Notes::read_comment(std::string_view text) {
    std::string words = tidy_comment(comment + " " + std::string(text));
    for (std::size_t start = words.find("[%"); words.find(']', start) != std::string::npos;
         start = words.find("[%")) {
        const std::size_t length = words.find(']', start) + 1 - start;
        take_command(*this, std::string_view(words).substr(start, length));
        words.replace(start, length, " ");
    }
    comment = tidy_comment(words);
}

std::string Notes::all_words() const {
    return tidy_comment(preface + " " + comment);
}

std::string Notes::written_comment() const {
    // The words come last, so that a bracket left open in them cannot swallow a command.
    return tidy_comment(fmt::format("{} {} {} {} {}", marks_command(marks, true), marks_command(marks, false),
                                    fmt::join(commands, " "), clock.empty() ? "" : "[%clk " + clock + "]",
                                    comment));
}

void Notes::toggle_glyph(int glyph) {
    if (std::erase(glyphs, glyph) == 0) {
        std::erase_if(glyphs, [&](int other) { return glyph_family(other) == glyph_family(glyph); });
        glyphs.insert(std::ranges::find_if(glyphs, [&](int other) { return other > glyph; }), glyph);
    }
}

std::string tidy_comment(std::string_view text) {
    std::string plain(text);
    std::ranges::replace(plain, '{', '(');
    std::ranges::replace(plain, '}', ')');
    std::ranges::replace_if(
        plain, [](char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F'; }, ' ');
    return fmt::format("{}", fmt::join(split_words(plain), " "));
}

std::optional<std::string> read_clock(std::string_view text) {
    constexpr unsigned most_seconds = 100 * 3600;
    const std::string_view fraction = text.substr(std::min(text.find('.'), text.size()));
    std::string whole(text.substr(0, text.size() - fraction.size()));
    std::ranges::replace(whole, ':', ' ');
    const auto parts = split_words(whole);
    unsigned seconds = 0;
    for (const std::string_view part : parts) {
        seconds = std::min(
            seconds * 60 + std::min(parse_integer<unsigned>(part).value_or(most_seconds), most_seconds),
            most_seconds);
    }
    if (parts.empty() || parts.size() > 3 || seconds == most_seconds ||
        (!fraction.empty() && !parse_integer<unsigned>(fraction.substr(1)))) {
        return std::nullopt;
    }
    return fmt::format("{}:{:02}:{:02}{}", seconds / 3600, seconds / 60 % 60, seconds % 60, fraction);
}

std::string glyph_sign(int glyph) {
    constexpr std::array<std::string_view, 20> signs{"",   "!",  "?",   "!!",  "??", "!?", "?!",
                                                     "",   "",   "",    "=",   "=",  "=",  "∞",
                                                     "+=", "=+", "+/−", "−/+", "+−", "−+"};
    const bool has_sign = glyph >= 0 && glyph < std::ssize(signs) && !signs[glyph].empty();
    return has_sign ? std::string(signs[glyph]) : fmt::format("${}", glyph);
}

}  // namespace parlor::chess::study
