#include "chess/engine/human/network.hpp"

#include <stdexcept>

namespace parlor::chess::human {
namespace {

using Sums = std::array<int, Network::width>;

Sums with_rows(Sums sums, std::span<const std::uint8_t> rows, std::span<const Feature> features) {
    for (const Feature feature : features) {
        const auto row = rows.subspan(feature * Network::width, Network::width);
        for (std::size_t unit = 0; unit < Network::width; ++unit) {
            sums[unit] += static_cast<std::int8_t>(row[unit]);
        }
    }
    return sums;
}

/// 2^30 times e to the power of `-drop / score_unit`, by squaring.
std::int64_t decayed(int drop) {
    constexpr int bits = 30;
    constexpr std::int64_t one_part_down = 1'069'555'701;  // 2^30 / e^(1/256)
    static_assert(score_unit == 256);
    std::int64_t value = std::int64_t{1} << bits;
    for (std::int64_t factor = one_part_down; drop > 0; drop /= 2, factor = (factor * factor) >> bits) {
        value = drop % 2 == 1 ? (value * factor) >> bits : value;
    }
    return value;
}

}  // namespace

Network::Network(std::span<const std::uint8_t> bytes) {
    if (bytes.size() < size_in_bytes(1)) {
        throw std::runtime_error("the weights of the human model are missing");
    }
    rows_ = bytes.first(bytes.size() - size_in_bytes(0));
    for (std::size_t at = rows_.size(); at < bytes.size(); at += 2) {
        layers_.push_back(static_cast<std::int16_t>(bytes[at] | bytes[at + 1] << 8U));
    }
}

std::vector<int> Network::scores(const Question& question) const {
    if (rows_.size() != question.vocabulary * width) {
        throw std::runtime_error("the weights of the human model were made for other features");
    }
    const Sums shared = with_rows({}, rows_, question.shared);
    std::vector<int> scores;
    scores.reserve(question.ends.size());
    for (std::size_t move = 0; move < question.ends.size(); ++move) {
        const Sums sums = with_rows(shared, rows_, question.of_move(move));
        std::int64_t score = 0;
        for (std::size_t unit = 0; unit < neck; ++unit) {
            const auto weights = std::span(layers_).subspan(unit * (width + 1), width + 1);
            std::int64_t sum = std::int64_t{weights[width]} * row_unit;
            for (std::size_t input = 0; input < width; ++input) {
                sum += std::int64_t{weights[input]} * std::max(sums[input], 0);
            }
            score += std::max<std::int64_t>(sum, 0) * layers_[neck * (width + 1) + unit];
        }
        scores.push_back(static_cast<int>(score / (row_unit * layer_unit * (layer_unit / score_unit))));
    }
    return scores;
}

std::vector<int> chances_of(std::span<const int> scores) {
    const int best = std::ranges::max(scores);
    std::int64_t total = 0;
    for (const int score : scores) {
        total += decayed(best - score);
    }
    std::vector<int> chances;
    chances.reserve(scores.size());
    for (const int score : scores) {
        chances.push_back(std::max(static_cast<int>(decayed(best - score) * certainty / total), 1));
    }
    return chances;
}

}  // namespace parlor::chess::human
