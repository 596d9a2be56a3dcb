#include "chess/play/match_pgn.hpp"

namespace parlor::chess {
namespace {

std::string result_of(const std::optional<Outcome>& outcome) {
    if (!outcome) {
        return "*";
    }
    if (!outcome->winner) {
        return "1/2-1/2";
    }
    return outcome->winner == Color::White ? "1-0" : "0-1";
}

}  // namespace

PgnGame pgn_of(const Match& match, std::chrono::year_month_day date) {
    const auto name_of = [&](Color side) {
        return match.is_computer(side) ? fmt::format("Parlor ({})", name(match.lowest_level())) : "Player";
    };
    PgnGame game;
    game.tags = {
        {"Event", "Casual game"},
        {"Site", "Parlor"},
        {"Date",
         fmt::format("{:04}.{:02}.{:02}", int(date.year()), unsigned(date.month()), unsigned(date.day()))},
        {"Round", "-"},
        {"White", name_of(Color::White)},
        {"Black", name_of(Color::Black)},
    };
    game.game = match.game();
    game.result = result_of(match.outcome());
    return game;
}

}  // namespace parlor::chess
