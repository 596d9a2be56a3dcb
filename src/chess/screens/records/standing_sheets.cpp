#include "chess/screens/match_text.hpp"
#include "chess/screens/records/record_sheets.hpp"
#include "chess/screens/records/records_views.hpp"

namespace parlor::chess {
namespace {

ResultsLine results_line(const text::Translator& text, const Standing& standing, Color side) {
    const Tally& tally = standing.by_color[index(side)];
    const auto counted = [&](std::string name, int games) {
        return ui::Figure{std::move(name), text.number(games),
                          games > 0 ? ui::Tone::Strong : ui::Tone::Usual};
    };
    const std::string name = side_name(text, side);
    return {side == Color::White ? "chess/shield-white" : "chess/shield-black",
            name,
            {counted(text.trc("a column", "won"), tally.wins),
             counted(text.trc("a column", "lost"), tally.losses), counted(text.tr("drawn"), tally.draws)},
            text.tr("{0}: won {1}, lost {2}, drawn {3}", name, tally.wins, tally.losses, tally.draws)};
}

ResultsCard results_card(const text::Translator& text, const NamedStanding& opponent) {
    const Tally& total = opponent.standing.total;
    ResultsCard card{.title = opponent.name,
                     .played = total.games() > 0,
                     .white = results_line(text, opponent.standing, Color::White),
                     .black = results_line(text, opponent.standing, Color::Black),
                     .summary = text.tr("not played yet")};
    if (card.played) {
        card.share_won = static_cast<double>(total.wins) / total.games();
        card.summary = text.trc("two counts", "{0} · {1}", text.trn("{0} game", "{0} games", total.games()),
                                text.trn("{0} assisted win", "{0} assisted wins", total.assisted_wins));
    }
    return card;
}

ui::CardBlock bests_card(const text::Translator& text, const std::string& title, const Standing& standing) {
    const std::optional<MatchResult>& fastest = standing.fastest_win;
    const ui::FiguresBlock figures{
        {{text.tr("streak now"), text.number(standing.streak)},
         {text.tr("best streak"), text.number(standing.best_streak)},
         {fastest && fastest->assisted ? text.tr("fastest win, assisted") : text.tr("fastest win"),
          fastest ? text.trn("{0} move", "{0} moves", fastest->moves) : "–"}}};
    return {{ui::HeadingBlock{title}, figures}, standing.total.wins > 0 ? ui::Tone::Accent : ui::Tone::Usual};
}

}  // namespace

ui::Sheet results_sheet(const text::Translator& text, std::span<const NamedStanding> opponents) {
    ui::GridBlock cards;
    for (const NamedStanding& opponent : opponents) {
        cards.blocks.emplace_back(results_card(text, opponent));
    }
    const ui::TextBlock note{
        .text =
            text.tr("A single player game from the starting position counts once, at the lowest level it was "
                    "played at. A hint or an undo makes a win assisted."),
        .small = true};
    return {text.tr("results"), {std::move(cards), note}};
}

ui::Sheet bests_sheet(const text::Translator& text, const Standing& overall,
                      std::span<const NamedStanding> opponents) {
    ui::GridBlock cards;
    cards.blocks.emplace_back(bests_card(text, text.tr("all levels"), overall));
    for (const auto& [name, standing] : opponents) {
        if (standing.total.games() > 0) {
            cards.blocks.emplace_back(bests_card(text, name, standing));
        }
    }
    return {text.tr("bests"), {std::move(cards)}};
}

}  // namespace parlor::chess
