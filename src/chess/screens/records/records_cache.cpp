#include "chess/screens/records/records_cache.hpp"

#include <algorithm>

#include "chess/saves/forms.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/records/record_sheets.hpp"

namespace parlor::chess {
namespace {

/// Fewer results than this are added up within a frame.
constexpr std::size_t long_history_results = 2000;
/// Longer than a page takes to slide in.
constexpr std::chrono::milliseconds warming_delay{400};

/// Against each kind of opponent, with those that were played first.
std::vector<NamedStanding> standings_by_opponent(const text::Translator& text, const Results& results) {
    std::vector<Opponent> opponents = named_opponents();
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

const std::vector<ui::Sheet>& RecordsCache::sheets() {
    const std::pair source(context_.store.count(results_collection), context_.settings.language());
    if (source != std::exchange(source_, source)) {
        const text::Translator& text = context_.text;
        const Records records = load_records(context_.store);
        const std::vector<NamedStanding> opponents = standings_by_opponent(text, records.results);
        sheets_ = {career_sheet(text, records), rating_sheet(context_, records.ratings),
                   results_sheet(text, opponents), bests_sheet(text, records.overall, opponents)};
    }
    return sheets_;
}

void RecordsCache::warm_soon() {
    if (context_.store.count(results_collection) >= long_history_results) {
        warming_.start(warming_delay, [this] { sheets(); });
    }
}

}  // namespace parlor::chess
