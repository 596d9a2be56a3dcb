#include "tools/chess/tally.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace parlor::chess::tools {
namespace {

constexpr double deviations_for_95_percent = 1.96;

}  // namespace

double Tally::score() const {
    return (wins + 0.5 * draws) / games();
}

double Tally::variance() const {
    return std::max((wins + 0.25 * draws) / games() - score() * score(), 0.0);
}

double Tally::margin() const {
    return deviations_for_95_percent * std::sqrt(variance() / games());
}

double elo_difference(double score) {
    if (score <= 0 || score >= 1) {
        return score <= 0 ? -HUGE_VAL : HUGE_VAL;
    }
    return 400 * std::log10(score / (1 - score));
}

std::string describe(const Tally& tally) {
    const double score = tally.score();
    const double margin = tally.margin();
    return fmt::format("+{} ={} -{}, score {:.1f}% ± {:.1f}%, Elo {:+.0f} ({:+.0f} to {:+.0f})", tally.wins,
                       tally.draws, tally.losses, 100 * score, 100 * margin, elo_difference(score),
                       elo_difference(score - margin), elo_difference(score + margin));
}

void Share::add(bool hit) {
    hits += hit ? 1 : 0;
    ++total;
}

double Share::rate() const {
    return total == 0 ? 0 : static_cast<double>(hits) / total;
}

std::string describe(const Share& share) {
    if (share.total == 0) {
        return "0 of 0";
    }
    constexpr double z = 1.96;
    const double rate = share.rate();
    const double prior = z * z / share.total;
    const double centre = (rate + prior / 2) / (1 + prior);
    const double margin = std::sqrt(prior * (rate * (1 - rate) + prior / 4)) / (1 + prior);
    return fmt::format("{} of {}, {:.1f}% ({:.1f}% to {:.1f}%)", share.hits, share.total, 100 * rate,
                       100 * std::max(0.0, centre - margin), 100 * (centre + margin));
}

}  // namespace parlor::chess::tools
