#include "chess/learn/puzzles/puzzle.hpp"

#include <algorithm>
#include <array>

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/tactics/tagger.hpp"

namespace parlor::chess::learn {

bool has_theme(std::string_view themes, std::string_view theme) {
    while (!themes.empty()) {
        if (take_until(themes, ' ') == theme) {
            return true;
        }
    }
    return false;
}

Result<Game> line_of(const Puzzle& puzzle) {
    const auto start = parse_fen_of_any_variant(puzzle.fen);
    if (!start) {
        return refuse(start.error());
    }
    const auto words = split_words(puzzle.moves);
    if (words.size() < 2 || words.size() > most_puzzle_plies) {
        return fail("a puzzle has 2 to {} moves, and this has {}", most_puzzle_plies, words.size());
    }
    Game line(*start);
    for (const std::string_view word : words) {
        const auto move = parse_uci(line.position(), word);
        if (!move) {
            return fail("{}", move.error().message);
        }
        line.play(*move);
    }
    return line;
}

Puzzle puzzle_of(const Game& line) {
    Puzzle puzzle{.fen = to_fen(line.start())};
    for (const Move move : line.moves()) {
        puzzle.moves += (puzzle.moves.empty() ? "" : " ") + to_uci(move, line.start().variant());
    }
    return puzzle;
}

tactics::Combination solution_in(const Game& line) {
    return {line.positions()[1], std::span(line.moves()).subspan(1),
            tactics::capture_by(line.start(), line.moves().front())};
}

std::vector<std::string_view> theme_names(const tactics::Combination& solution) {
    constexpr std::array lengths{"oneMove", "short", "long", "veryLong"};
    std::vector<std::string_view> names{
        lengths[std::min<std::size_t>((solution.size() - 1) / 2, lengths.size() - 1)]};
    for (const tactics::Theme theme : themes_of(solution)) {
        names.push_back(name(theme));
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace parlor::chess::learn
