#include "chess/learn/puzzles/difficulty.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "chess/engine/human/network.hpp"
#include "chess/learn/puzzles/puzzle.hpp"
#include "chess/tactics/material.hpp"
#include "chess/tactics/tagger.hpp"

namespace parlor::chess::learn {
namespace {

/// For each of the solver's moves, in nats, to a player who does not calculate.
std::vector<double> surprises(const Game& line, human::Model& model, int rating) {
    std::vector<double> all;
    for (std::size_t ply = 1; ply < line.moves().size(); ply += 2) {
        const auto recent = human::recent_moves(line, ply);
        const human::Forecast forecast = model.by_intuition({line.positions()[ply], {}, recent}, rating);
        const int chance = forecast.chances()[human::place_of(line.moves()[ply], forecast.moves)];
        all.push_back(std::log(static_cast<double>(human::certainty) / std::min(chance, human::certainty)));
    }
    return all;
}

}  // namespace

std::vector<double> difficulty_features(const Game& line, human::Model& model) {
    constexpr std::size_t lengths = 4;
    constexpr std::size_t themes = static_cast<std::size_t>(tactics::Theme::DovetailMate) + 1;
    const tactics::Combination solution = solution_in(line);
    std::vector<double> features(lengths + themes);
    features[std::min<std::size_t>((solution.size() - 1) / 2, lengths - 1)] = 1;
    for (const tactics::Theme theme : themes_of(solution)) {
        features[lengths + static_cast<std::size_t>(theme)] = 1;
    }
    for (const int rating : {1050, 2050}) {
        const std::vector<double> all = surprises(line, model, rating);
        for (const double nats :
             {all.front(), all.back(), std::ranges::max(all), std::accumulate(all.begin(), all.end(), 0.0)}) {
            features.push_back(std::sqrt(nats));
        }
    }
    const Position& start = solution.before(0);
    const int last = (solution.size() - 1) / 2 * 2;
    const auto prize = solution.taken(last);
    features.insert(
        features.end(),
        {solution.checks(0) ? 1.0 : 0.0, solution.taken(0) ? 1.0 : 0.0, start.in_check() ? 1.0 : 0.0,
         prize ? std::sqrt(tactics::worth(*prize)) : 0.0, std::log(count(start.board().occupied())),
         std::log(static_cast<double>(start.legal_moves().size()))});
    return features;
}

int predicted_rating(const Game& line, human::Model& model) {
    // One for each feature, from `chess_puzzles fit` on Lichess's puzzles (CC0).
    constexpr std::array points{
#include "chess/learn/puzzles/difficulty.inc"
    };
    constexpr int lowest = 400;
    constexpr int highest = 3000;
    const std::vector<double> features = difficulty_features(line, model);
    const double rating = std::inner_product(points.begin(), points.end(), features.begin(), 0.0);
    return std::clamp(static_cast<int>(std::lround(rating)), lowest, highest);
}

}  // namespace parlor::chess::learn
