#include "chess/play/match_pgn.hpp"

#include <algorithm>
#include <iterator>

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

std::string_view termination_of(const std::optional<Outcome>& outcome) {
    if (!outcome) {
        return "unterminated";
    }
    return outcome->ending == Ending::OutOfTime ? "time forfeit" : "normal";
}

std::string period_of(const Allowance& allowance) {
    const auto [initial, increment] = allowance;
    return std::to_string(initial.count()) +
           (increment.count() > 0 ? fmt::format("+{}", increment.count()) : "");
}

/// The standard's one tag cannot say that the sides differ.
std::vector<PgnTag> clock_tags(const std::optional<TimeControl>& clocks) {
    if (!clocks) {
        return {{"TimeControl", "-"}};
    }
    const auto& [white, black] = *clocks;
    if (white == black) {
        return {{"TimeControl", period_of(white)}};
    }
    return {
        {"TimeControl", "?"}, {"WhiteTimeControl", period_of(white)}, {"BlackTimeControl", period_of(black)}};
}

}  // namespace

std::string name_in_pgn(const Opponent& opponent) {
    if (const auto* engine = std::get_if<OutsideEngine>(&opponent)) {
        return engine->name;
    }
    if (const auto* matched = std::get_if<Matched>(&opponent)) {
        return fmt::format("Parlor ({})", matched->rating);
    }
    if (const auto* resident = std::get_if<Resident>(&opponent)) {
        return fmt::format("Parlor ({})", name(*resident));
    }
    return fmt::format("Parlor ({})", name(std::get<Level>(opponent)));
}

PgnGame pgn_of(const Match& match, std::chrono::year_month_day date) {
    const auto name_of = [&](Color side) {
        return match.is_computer(side) ? name_in_pgn(match.weakest_opponent()) : std::string(person_in_pgn);
    };
    PgnGame game;
    game.tags = {
        {"Event", std::string(event_in_pgn)},
        {"Site", "Parlor"},
        {"Date",
         fmt::format("{:04}.{:02}.{:02}", int(date.year()), unsigned(date.month()), unsigned(date.day()))},
        {"Round", "-"},
        {"White", name_of(Color::White)},
        {"Black", name_of(Color::Black)},
    };
    std::ranges::move(clock_tags(match.terms().clocks), std::back_inserter(game.tags));
    game.tags.push_back({"Termination", std::string(termination_of(match.outcome()))});
    game.game = match.game();
    game.result = result_of(match.outcome());
    return game;
}

}  // namespace parlor::chess
