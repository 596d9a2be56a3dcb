#include "chess/coach/settling.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "chess/coach/calibration.hpp"
#include "chess/coach/measures.hpp"

namespace parlor::chess::coach {
namespace {

// A search gets a share of the ordinary nodes, which grows with the range of its last depths' Win%.
constexpr std::size_t watched_depths = 4;
constexpr int settled_percent = 45;
constexpr int percent_per_point = 30;
constexpr int most_percent = 300;
/// A move that falls short by this much is out of the running.
constexpr double hopeless_gap = 6;

/// The weights of the depth before the last, and the one before that.
constexpr std::array earlier_percents{25, 15};
/// A greater difference between depths is a discovery, not noise.
constexpr int most_noise = 60;

double chance_for_mover(const Evaluation& evaluation, const Position& position) {
    return win_percent(evaluation.centipawns_for(position.side_to_move()));
}

}  // namespace

Settling::Settling(const Position& position, std::uint64_t nodes, std::optional<Evaluation> to_beat)
    : position_(position),
      nodes_(nodes),
      least_chance_(to_beat ? chance_for_mover(*to_beat, position) - hopeless_gap : 0) {}

bool Settling::is_enough(const SearchResult& depth) {
    centipawns_.push_back(depth.score.centipawns);
    chances_.push_back(std::max(chance_for_mover(calibrated(depth, position_), position_), least_chance_));
    const auto [least, most] =
        std::ranges::minmax(std::span(chances_).last(std::min(chances_.size(), watched_depths)));
    const int percent = settled_percent + static_cast<int>(percent_per_point * (most - least));
    return depth.nodes >= nodes_ * std::min(percent, most_percent) / 100;
}

std::uint64_t Settling::most_nodes() const {
    return 2 * nodes_ * most_percent / 100;
}

Score Settling::steadied(Score score) const {
    if (score.mate_in || score.centipawns == 0 || centipawns_.size() <= earlier_percents.size()) {
        return score;
    }
    int pull = 0;
    auto earlier = centipawns_.rbegin();
    for (const int percent : earlier_percents) {
        pull += percent * std::clamp(*++earlier - score.centipawns, -most_noise, most_noise);
    }
    return {score.centipawns + pull / 100};
}

}  // namespace parlor::chess::coach
