#include "tools/chess/puzzles/rating_fit.hpp"

#include <cmath>
#include <numeric>
#include <ostream>

#include "chess/learn/puzzles/difficulty.hpp"

namespace parlor::chess::tools {
namespace {

using Column = std::vector<double>;

/// The first features are the lengths. A puzzle has exactly one, so they also serve as the constant.
constexpr std::size_t length_features = 4;

double dot(const Column& a, const Column& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double mean_of(const Column& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// Returns the mean that it takes away.
double centre(Column& values) {
    const double mean = mean_of(values);
    for (double& value : values) {
        value -= mean;
    }
    return mean;
}

/// Least squares on centred columns, one at a time. A rare feature's points are drawn towards 0.
Column least_squares(const std::vector<Column>& columns, Column& errors) {
    constexpr int rounds = 3000;
    constexpr double damping = 10;
    Column points(columns.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t feature = 0; feature < columns.size(); ++feature) {
            const Column& column = columns[feature];
            const double step =
                (dot(column, errors) - damping * points[feature]) / (dot(column, column) + damping);
            points[feature] += step;
            for (std::size_t row = 0; row < errors.size(); ++row) {
                errors[row] -= step * column[row];
            }
        }
    }
    return points;
}

}  // namespace

Result<void> fit_rating(std::span<const learn::Puzzle> puzzles, std::ostream& out) {
    human::Model model;
    std::vector<Column> columns;
    Column errors;
    for (std::size_t row = 0; row < puzzles.size(); row += 2) {
        const auto line = line_of(puzzles[row]);
        if (!line) {
            return fail("puzzle {}: {}", puzzles[row].id, line.error().message);
        }
        const Column features = learn::difficulty_features(*line, model);
        columns.resize(features.size());
        for (std::size_t feature = 0; feature < features.size(); ++feature) {
            columns[feature].push_back(features[feature]);
        }
        errors.push_back(puzzles[row].rating);
    }
    if (errors.size() <= columns.size()) {
        return fail("there are too few puzzles to fit");
    }
    double constant = centre(errors);
    const double variance = dot(errors, errors);
    Column means(columns.size());
    std::ranges::transform(columns, means.begin(), centre);
    Column points = least_squares(columns, errors);

    // A fit draws its predictions towards the mean. This spreads them as widely as the real ratings.
    const double stretch = std::sqrt(variance / (variance - dot(errors, errors)));
    for (double& point : points) {
        point *= stretch;
    }
    constant -= dot(points, means);
    for (std::size_t feature = 0; feature < points.size(); ++feature) {
        const bool ends_line = feature % 12 == 11 || feature + 1 == points.size();
        out << std::lround(points[feature] + (feature < length_features ? constant : 0))
            << (ends_line ? ",\n" : ", ");
    }
    return {};
}

}  // namespace parlor::chess::tools
