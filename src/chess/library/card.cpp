#include "chess/library/card.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>

#include <fmt/ranges.h>
#include <utf8.h>

#include "chess/engine/book.hpp"
#include "chess/notation/piece_letters.hpp"
#include "chess/notation/text.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "chess/study/game_code.hpp"
#include "store/shelf.hpp"

namespace parlor::chess::library {
namespace {

/// The game itself keeps the whole of a longer tag.
constexpr std::size_t longest_field_bytes = 120;

/// Empty for a placeholder such as "?".
std::string tag_field(const PgnGame& game, std::string_view name) {
    const std::string_view value = game.tag(name);
    return value.find_first_not_of("?-. ") == std::string_view::npos
               ? ""
               : fmt::format("{}", fmt::join(split_words(first_bytes(value, longest_field_bytes)), " "));
}

std::string date_field(const PgnGame& game) {
    for (const std::string_view name : {"Date", "UTCDate"}) {
        const std::string_view date = game.tag(name);
        if (auto known = read_date(date.substr(0, date.find('?')))) {
            return *known;
        }
    }
    return {};
}

char32_t folded_letter(char32_t letter) {
    // From U+00C0 to U+017F. A space leaves the letter as it is.
    constexpr std::string_view latin =
        "aaaaaaaceeeeiiiidnooooo ouuuuy saaaaaaaceeeeiiiidnooooo ouuuuy y"
        "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
        "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    if (letter >= 0xC0 && letter < 0xC0 + latin.size() && latin[letter - 0xC0] != ' ') {
        return static_cast<char32_t>(latin[letter - 0xC0]);
    }
    const bool is_capital = (letter >= 'A' && letter <= 'Z') || (letter >= U'Α' && letter <= U'Ω') ||
                            (letter >= U'А' && letter <= U'Я');
    if (letter >= U'Ѐ' && letter <= U'Џ') {
        return letter + 0x50;
    }
    return is_capital ? letter + 0x20 : letter;
}

}  // namespace

std::string card_line(std::string_view id, const PgnGame& game, std::size_t bytes) {
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}", id, tag_field(game, "White"),
                       tag_field(game, "Black"), tag_field(game, "WhiteElo"), tag_field(game, "BlackElo"),
                       tag_field(game, "Event"), date_field(game),
                       forced_result(game.game).value_or(game.result), opening_name(game.game),
                       game.game.moves().size(), count(game.game.position().board().occupied()), bytes);
}

Card read_card(std::string_view line) {
    const auto field = [&line] { return take_until(line, '\t'); };
    const auto number = [&] { return std::max(0, parse_integer<int>(field()).value_or(0)); };
    return {field(), field(), field(), field(),  field(),  field(),
            field(), field(), field(), number(), number(), number()};
}

std::string fingerprint(const PgnGame& game) {
    if (tag_field(game, "White").empty() && tag_field(game, "Black").empty()) {
        return storage::digest_of(write_pgn(game));
    }
    std::string identity = study::game_code(game.game);
    for (const std::string_view name : {"White", "Black", "Date", "Event", "Round", "UTCTime", "EndTime"}) {
        identity += "\t" + tag_field(game, name);
    }
    return storage::digest_of(identity);
}

std::optional<PgnGame> read_own_pgn(std::string pgn) {
    std::istringstream in(std::move(pgn));
    auto game = PgnReader(in, {.letters = find_piece_letters("en")}).next();
    return game && *game ? std::optional(std::move(**game)) : std::nullopt;
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(take_until(text, '\n'));
    }
    return lines;
}

std::string folded(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }) ||
        !utf8::is_valid(text.begin(), text.end())) {
        return lowered(text);
    }
    std::string plain;
    for (auto next = text.begin(); next != text.end();) {
        utf8::unchecked::append(folded_letter(utf8::unchecked::next(next)), std::back_inserter(plain));
    }
    return plain;
}

std::optional<std::string> read_date(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace_if(spaced, [](char byte) { return byte == '.' || byte == '-' || byte == '/'; }, ' ');
    const auto parts = split_words(spaced);
    constexpr std::array<std::pair<int, int>, 3> ranges{{{1000, 9999}, {1, 12}, {1, 31}}};
    if (parts.empty() || parts.size() > ranges.size()) {
        return std::nullopt;
    }
    std::string date;
    for (std::size_t place = 0; place < parts.size(); ++place) {
        const int number = parse_integer<int>(parts[place]).value_or(0);
        if (number < ranges[place].first || number > ranges[place].second) {
            return std::nullopt;
        }
        date += fmt::format("{}{:02}", place == 0 ? "" : ".", number);
    }
    return date;
}

}  // namespace parlor::chess::library
