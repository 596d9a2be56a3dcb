#include "chess/screens/records/records_screen.hpp"

#include <algorithm>

#include "chess/screens/match_text.hpp"
#include "chess/screens/records/record_sheets.hpp"

namespace parlor::chess {
namespace {

/// Against each kind of opponent, with those that were played first.
std::vector<NamedStanding> standings_by_opponent(const text::Translator& text, const Results& results) {
    std::vector<Opponent> opponents(opponent_levels.begin(), opponent_levels.end());
    opponents.emplace_back(Matched{});
    opponents.emplace_back(OutsideEngine{});
    std::vector<NamedStanding> standings;
    standings.reserve(opponents.size());
    for (const Opponent& opponent : opponents) {
        standings.push_back({opponent_name(text, opponent), standing_of(results.readable, opponent)});
    }
    std::ranges::stable_partition(
        standings, [](const NamedStanding& named) { return named.standing.total.games() > 0; });
    return standings;
}

}  // namespace

RecordsScreen::RecordsScreen(ui::Context& context) : Screen(context) {
    const Records records = load_records(context.store);
    const std::vector<NamedStanding> opponents = standings_by_opponent(context.text, records.results);
    sheets_ = {career_sheet(context.text, records), rating_sheet(context, records.ratings),
               results_sheet(context.text, opponents), bests_sheet(context.text, records.overall, opponents)};
}

ui::AnyView RecordsScreen::render(ui::Controls& controls) {
    return ui::PagedPage{
        .sheets = sheets_,
        .turner = controls.page_turner(page_, static_cast<int>(sheets_.size()), [this] { close(); }),
        .broad = true};
}

}  // namespace parlor::chess
