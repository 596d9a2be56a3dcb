#include "wordmonger/screens/book/power_chart.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "wordmonger/lexicon/quality.hpp"
#include "wordmonger/screens/records/calendar.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::size_t most_chart_points = 40;

std::vector<double> averaged_powers(std::span<const PowerReading> readings) {
    std::vector<double> powers;
    const std::size_t count = std::min(readings.size(), most_chart_points);
    for (std::size_t point = 0; point < count; ++point) {
        const std::size_t first = point * readings.size() / count;
        const auto group = readings.subspan(first, ((point + 1) * readings.size() / count) - first);
        const double sum = std::accumulate(
            group.begin(), group.end(), 0.0,
            [](double total, const PowerReading& reading) { return total + reading.thousandths; });
        powers.push_back(sum / 1000 / static_cast<double>(group.size()));
    }
    return powers;
}

}  // namespace

ui::ChartBlock power_chart(std::span<const PowerReading> readings, const ui::Context& context) {
    const text::Translator& text = context.text;
    ui::ChartBlock chart{.title = text.tr("word power"),
                         .empty_text = text.tr("Finish a level to start this chart.")};
    const std::vector<double> powers = averaged_powers(readings);
    if (powers.empty()) {
        return chart;
    }
    const int low = std::min(highest_quality - 1, static_cast<int>(std::ranges::min(powers)));
    const int high = std::max(low + 1, static_cast<int>(std::ceil(std::ranges::max(powers))));
    for (int rule = low; rule <= high; ++rule) {
        chart.rules.push_back(text.number(rule));
    }
    for (const double power : powers) {
        chart.values.push_back((power - low) / (high - low));
    }
    chart.latest = text.decimal(powers.back(), 1);
    chart.first_label = shown_date(context.host, readings.front().date, text::DateStyle::Short);
    chart.last_label = shown_date(context.host, readings.back().date, text::DateStyle::Short);
    chart.spoken = text.tr("Word power went from {0} on {1} to {2} on {3}.", text.decimal(powers.front(), 1),
                           chart.first_label, chart.latest, chart.last_label);
    return chart;
}

}  // namespace parlor::wordmonger
