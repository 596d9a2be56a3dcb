#include "chess/screens/library/insight_blocks.hpp"

#include <algorithm>
#include <cmath>

#include "chess/screens/review/review_text.hpp"

namespace parlor::chess::library {
namespace {

constexpr std::size_t most_points = 50;
constexpr std::size_t most_rows = 5;

/// Every mate has the theme `Mate` as well as its own.
constexpr std::array<std::pair<tactics::Theme, std::string_view>, 12> tactic_names{{
    {tactics::Theme::HangingPiece, text::mark("hanging pieces")},
    {tactics::Theme::Fork, text::mark("forks")},
    {tactics::Theme::Pin, text::mark("pins")},
    {tactics::Theme::Skewer, text::mark("skewers")},
    {tactics::Theme::DiscoveredAttack, text::mark("discovered attacks")},
    {tactics::Theme::DoubleCheck, text::mark("double checks")},
    {tactics::Theme::TrappedPiece, text::mark("trapped pieces")},
    {tactics::Theme::CapturingDefender, text::mark("capturing the defender")},
    {tactics::Theme::Deflection, text::mark("deflections")},
    {tactics::Theme::Attraction, text::mark("attractions")},
    {tactics::Theme::Promotion, text::mark("promotions")},
    {tactics::Theme::Mate, text::mark("checkmates")},
}};

std::optional<double> mean_of(std::span<const Insight> insights,
                              const std::function<std::optional<int>(const Insight&)>& figure) {
    double sum = 0;
    int count = 0;
    for (const Insight& insight : insights) {
        sum += figure(insight).value_or(0);
        count += figure(insight) ? 1 : 0;
    }
    return count == 0 ? std::nullopt : std::optional(sum / count);
}

ui::CardBlock row_card(std::string name, std::string line) {
    return {{ui::TextBlock{std::move(name), ui::Tone::Strong},
             ui::TextBlock{.text = std::move(line), .small = true}},
            ui::Tone::Usual};
}

}  // namespace

std::string tally_text(const text::Translator& text, const Tally& tally) {
    return text.tr("won {0} · drawn {1} · lost {2}", tally.wins, tally.draws, tally.losses);
}

void add_accuracy(ui::Blocks& blocks, const text::Translator& text, std::span<const Insight> insights) {
    const auto mean = mean_of(insights, &Insight::accuracy);
    ui::ChartBlock chart{.title = text.tr("accuracy"),
                         .latest = mean ? accuracy_text(text, mean) : "",
                         .empty_text = text.tr("Review some of your games to see how accurately you play."),
                         .rules = {text.tr("{0}%", 0), text.tr("{0}%", 50), text.tr("{0}%", 100)}};
    // With many games, a point is the mean of several.
    const std::size_t points = std::min(insights.size(), most_points);
    for (std::size_t point = 0; point < points; ++point) {
        const std::size_t first = point * insights.size() / points;
        const std::size_t end = (point + 1) * insights.size() / points;
        if (const auto value = mean_of(insights.subspan(first, end - first), &Insight::accuracy)) {
            chart.values.push_back(*value / 100);
        }
    }
    chart.spoken = chart.empty_text;
    if (chart.values.empty()) {
        blocks.emplace_back(std::move(chart));
        return;
    }
    chart.first_label = insights.front().date;
    chart.last_label = insights.back().date;
    chart.spoken =
        text.tr("Accuracy over time, from {0} to {1}.", accuracy_text(text, 100 * chart.values.front()),
                accuracy_text(text, 100 * chart.values.back()));
    ui::FiguresBlock by_phase;
    for (const coach::Phase phase : coach::phases) {
        const auto of_phase = [phase](const Insight& each) {
            return each.phase_accuracy[static_cast<std::size_t>(phase)];
        };
        by_phase.figures.push_back(
            {phase_text(text, phase), accuracy_text(text, mean_of(insights, of_phase))});
    }
    blocks.insert(blocks.end(), {std::move(chart), std::move(by_phase),
                                 ui::TextBlock{.text = text.trn("From {0} reviewed game.",
                                                                "From {0} reviewed games.", insights.size()),
                                               .small = true}});
}

void add_tactics(ui::Blocks& blocks, const text::Translator& text, std::span<const Insight> insights) {
    struct Count {
        std::string_view label;
        std::int64_t missed = 0;
        std::int64_t allowed = 0;
    };
    std::vector<Count> counts;
    for (const auto& [theme, label] : tactic_names) {
        Count count{label};
        for (const Insight& insight : insights) {
            count.missed += std::ranges::count(insight.missed, name(theme));
            count.allowed += std::ranges::count(insight.allowed, name(theme));
        }
        if (count.missed + count.allowed > 0) {
            counts.push_back(count);
        }
    }
    std::ranges::stable_sort(counts, std::ranges::greater(),
                             [](const Count& count) { return count.missed + count.allowed; });
    counts.resize(std::min(counts.size(), most_rows));
    if (!counts.empty()) {
        blocks.emplace_back(ui::HeadingBlock{text.tr("tactics that you overlook most")});
    }
    for (const Count& count : counts) {
        blocks.emplace_back(row_card(text.tr(count.label), text.tr("chances missed: {0} · allowed: {1}",
                                                                   count.missed, count.allowed)));
    }
}

void add_results(ui::Blocks& blocks, const text::Translator& text, std::vector<Tally> tallies) {
    std::ranges::stable_sort(tallies, std::ranges::greater(), &Tally::games);
    for (const bool as_white : {true, false}) {
        Tally total;
        ui::Blocks rows;
        for (const Tally& tally : tallies) {
            if (tally.as_white == as_white) {
                total += tally;
                if (!tally.group.empty() && rows.size() < most_rows) {
                    rows.emplace_back(row_card(text.tr(tally.group), tally_text(text, tally)));
                }
            }
        }
        if (total.games() > 0) {
            blocks.emplace_back(ui::HeadingBlock{as_white ? text.tr("with white") : text.tr("with black")});
            blocks.emplace_back(ui::TextBlock{tally_text(text, total), ui::Tone::Strong});
            blocks.insert(blocks.end(), rows.begin(), rows.end());
        }
    }
}

}  // namespace parlor::chess::library
