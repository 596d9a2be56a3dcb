#include <algorithm>

#include "chess/screens/records/record_sheets.hpp"

namespace parlor::chess {
namespace {

constexpr std::size_t charted_games = 60;
constexpr int doubt_step_points = 10;

/// The finest step between a chart's rules of which four cover `range`, in rating points.
int rule_step(int range) {
    for (const int step : {50, 100, 200, 500}) {
        if (range <= 4 * step) {
            return step;
        }
    }
    return 1000;
}

void plot(ui::ChartBlock& chart, const ui::Context& context, std::span<const RatingPoint> points) {
    const auto [worst, best] = std::ranges::minmax(points, {}, &RatingPoint::rating);
    const int step = rule_step(best.rating - worst.rating);
    const int low = worst.rating / step * step;
    const int high = std::max(low + step, (best.rating + step - 1) / step * step);
    for (int rule = low; rule <= high; rule += step) {
        chart.rules.push_back(std::to_string(rule));
    }
    for (const RatingPoint& point : points) {
        chart.values.push_back(static_cast<double>(point.rating - low) / (high - low));
    }
    const auto day_of = [&](const RatingPoint& point) {
        return context.host.formats().date(context.host.local(point.time), text::DateStyle::Short);
    };
    chart.first_label = day_of(points.front());
    chart.last_label = day_of(points.back());
    chart.spoken = context.text.trn(
        "Over {0} game, your rating went from {1} to {2}. Its lowest was {3}, and its highest {4}.",
        "Over {0} games, your rating went from {1} to {2}. Its lowest was {3}, and its highest {4}.",
        points.size(), std::to_string(points.front().rating), std::to_string(points.back().rating),
        std::to_string(worst.rating), std::to_string(best.rating));
}

}  // namespace

ui::Sheet rating_sheet(const ui::Context& context, std::span<const RatingPoint> ratings) {
    const text::Translator& text = context.text;
    ui::Blocks blocks;
    ui::ChartBlock chart{.title = text.tr("rating")};
    if (ratings.empty()) {
        chart.empty_text = text.tr("Finish a game against the computer to get a rating.");
    } else {
        const RatingPoint& latest = ratings.back();
        const int doubt = (latest.doubt + doubt_step_points / 2) / doubt_step_points * doubt_step_points;
        blocks.emplace_back(
            ui::FiguresBlock{.figures = {{text.tr("give or take {0}", std::to_string(doubt)),
                                          std::to_string(latest.rating), ui::Tone::Accent},
                                         {text.tr("rated games"), text.number(ratings.size())}},
                             .large = true});
        plot(chart, context, ratings.last(std::min(ratings.size(), charted_games)));
    }
    blocks.emplace_back(std::move(chart));
    blocks.emplace_back(ui::TextBlock{
        .text = text.tr("An estimate from your games against the computer. “Match me” plays at this rating. "
                        "Assisted wins and draws, games at odds and other engines do not count."),
        .small = true});
    return {text.tr("rating"), std::move(blocks)};
}

}  // namespace parlor::chess
