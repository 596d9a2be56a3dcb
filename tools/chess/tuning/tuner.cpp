#include "tools/chess/tuning/tuner.hpp"

#include <cmath>
#include <numeric>

#include "chess/engine/strong/evaluation/endings.hpp"
#include "chess/engine/strong/evaluation/piece_terms.hpp"
#include "chess/engine/strong/evaluation/term_sum.hpp"
#include "chess/engine/strong/values.hpp"

namespace parlor::chess::tools {
namespace {

using strong::Term;

/// Sets the size of a unit: this many of them multiply the odds of winning by e.
constexpr double units_per_log_odds = 220;

// The steps are Adam's.
constexpr std::size_t batch_size = 4096;
constexpr double momentum_kept = 0.9;
constexpr double variance_kept = 0.995;
constexpr double least_deviation = 1e-3;
// Two beliefs keep the weights that few positions bear on from running wild: that a weight is small, and
// that it is like its neighbours.
constexpr double shrinkage = 0.08;
constexpr double smoothing = 0.25;

/// The pairs of slots that are a square, a move, a rank or a step apart.
std::vector<std::pair<int, int>> neighbouring_slots() {
    std::vector<std::pair<int, int>> pairs;
    for (int place = 0; place < std::ssize(piece_types) * square_count; ++place) {
        const int slot = strong::slot(Term::Placement, place);
        const auto square = static_cast<Square>(place % square_count);
        if (file_of(square) < 7) {
            pairs.emplace_back(slot, slot + 1);
        }
        if (rank_of(square) < 7 && place >= square_count) {  // a pawn's rank makes all the difference
            pairs.emplace_back(slot, slot + 8);
        }
    }
    for (const Term term : {Term::KnightMobility, Term::BishopMobility, Term::RookMobility,
                            Term::QueenMobility, Term::PasserOwnKing, Term::PasserEnemyKing}) {
        for (int place = 1; place < strong::term_rows[static_cast<std::size_t>(term)].size; ++place) {
            pairs.emplace_back(strong::slot(term, place - 1), strong::slot(term, place));
        }
    }
    return pairs;
}

/// How often each weight counts for one side.
struct Counts {
    std::array<int, std::tuple_size_v<strong::Weights>> times{};

    void add(Term term, int place, int more) { times[strong::slot(term, place)] += more; }
};

}  // namespace

Tuner::Tuner(const strong::Weights& start, double foresight)
    : foresight_(foresight),
      neighbours_(neighbouring_slots()),
      momentum_(start.size()),
      variance_(start.size()) {
    for (const strong::Weight& weight : start) {
        weights_.push_back({static_cast<double>(weight.middle), static_cast<double>(weight.end)});
    }
}

void Tuner::add_game(std::span<const Sample> samples) {
    const std::vector<double> targets = targets_of(samples, foresight_, units_per_log_odds);
    for (std::size_t place = 0; place < samples.size(); ++place) {
        add(samples[place].position, targets[place]);
    }
}

void Tuner::add(const Position& position, double target) {
    const Board& board = position.board();
    // The weights do not decide these.
    const auto is_drawn = [&](Color leader) {
        return strong::winnable_scale(board, leader) <= strong::drawn_scale;
    };
    if (strong::known_value(position) || std::ranges::any_of(colors, is_drawn)) {
        return;
    }
    Counts white;
    Counts black;
    strong::add_pawn_terms(board, white, black);
    strong::add_piece_terms(position, white, black);

    const auto append = [&](int first, int end, int white_sign, int black_sign) {
        for (int slot = first; slot < end; ++slot) {
            if (const int times = white_sign * white.times[slot] + black_sign * black.times[slot]) {
                features_.push_back({static_cast<std::uint16_t>(slot), static_cast<std::int16_t>(times)});
            }
        }
        return static_cast<std::uint32_t>(features_.size());
    };
    const auto scale = [&](Color leader) {
        return static_cast<float>(strong::winnable_scale(board, leader)) / strong::full_scale;
    };
    const auto slots = static_cast<int>(weights_.size());
    examples_.push_back(
        {.bounds = {static_cast<std::uint32_t>(features_.size()), append(0, strong::first_danger_slot, 1, -1),
                    append(strong::first_danger_slot, slots, 1, 0),
                    append(strong::first_danger_slot, slots, 0, 1)},
         .phase = static_cast<float>(strong::game_phase(board)) / strong::full_phase,
         .scale = {scale(Color::White), scale(Color::Black)},
         .target = static_cast<float>(target)});
}

/// The engine's evaluation, without its rounding.
Tuner::Prediction Tuner::predict(const Example& example) const {
    std::array<Pair, 3> sums{};
    for (std::size_t group = 0; group < sums.size(); ++group) {
        for (std::uint32_t place = example.bounds[group]; place < example.bounds[group + 1]; ++place) {
            const Feature feature = features_[place];
            sums[group][0] += weights_[feature.slot][0] * feature.times;
            sums[group][1] += weights_[feature.slot][1] * feature.times;
        }
    }
    const auto& [plain, white, black] = sums;
    const double by_white = std::max(white[0], 0.0);
    const double by_black = std::max(black[0], 0.0);
    const double middle = plain[0] + (by_white * by_white - by_black * by_black) / strong::danger_divisor;
    const double end = plain[1] + white[1] - black[1];
    const double early = example.phase;
    const double late = (1 - early) * example.scale[end > 0 ? 0 : 1];
    return {.value = middle * early + end * late,
            .slopes = {{{early, late},
                        {early * 2 * by_white / strong::danger_divisor, late},
                        {-early * 2 * by_black / strong::danger_divisor, -late}}}};
}

double Tuner::add_gradient(const Example& example, std::vector<Pair>& gradient) const {
    const Prediction prediction = predict(example);
    const double chance = winning_chance(prediction.value, units_per_log_odds);
    const double error = chance - example.target;
    const double pull = error * chance * (1 - chance);
    for (std::size_t group = 0; group < prediction.slopes.size(); ++group) {
        const Pair slope{pull * prediction.slopes[group][0], pull * prediction.slopes[group][1]};
        for (std::uint32_t place = example.bounds[group]; place < example.bounds[group + 1]; ++place) {
            const Feature feature = features_[place];
            gradient[feature.slot][0] += slope[0] * feature.times;
            gradient[feature.slot][1] += slope[1] * feature.times;
        }
    }
    return error * error;
}

/// Follows `gradient`, and resets it.
void Tuner::step(std::vector<Pair>& gradient, double rate) {
    const double batches = std::ceil(static_cast<double>(examples_.size()) / batch_size);
    for (const auto& [first, second] : neighbours_) {
        for (const std::size_t half : {0, 1}) {
            const double pull = smoothing * (weights_[first][half] - weights_[second][half]) / batches;
            gradient[first][half] += pull;
            gradient[second][half] -= pull;
        }
    }
    for (std::size_t slot = 0; slot < weights_.size(); ++slot) {
        const bool is_material = slot >= strong::slot(Term::Material) && slot < strong::slot(Term::Placement);
        for (const std::size_t half : {0, 1}) {
            const double prior = is_material ? 0 : shrinkage * weights_[slot][half] / batches;
            const double slope = std::exchange(gradient[slot][half], 0) + prior;
            momentum_[slot][half] = std::lerp(slope, momentum_[slot][half], momentum_kept);
            variance_[slot][half] = std::lerp(slope * slope, variance_[slot][half], variance_kept);
            weights_[slot][half] -=
                rate * momentum_[slot][half] / (std::sqrt(variance_[slot][half]) + least_deviation);
        }
    }
}

double Tuner::improve(double rate, Random& random) {
    std::vector<std::uint32_t> order(examples_.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::vector<Pair> gradient(weights_.size());
    double total = 0;
    for (std::size_t done = 1; done <= order.size(); ++done) {
        total += add_gradient(examples_[order[done - 1]], gradient);
        if (done % batch_size == 0 || done == order.size()) {
            step(gradient, rate);
        }
    }
    return total / static_cast<double>(order.size());
}

strong::Weights Tuner::weights() const {
    strong::Weights rounded;
    std::ranges::transform(weights_, rounded.begin(), [](const Pair& weight) {
        return strong::Weight{static_cast<int>(std::lround(weight[0])),
                              static_cast<int>(std::lround(weight[1]))};
    });
    return rounded;
}

std::string format_weights(const strong::Weights& weights) {
    constexpr int per_line = 8;
    std::string text = "// Written by `chess_tuner fit`: {middle game, ending} for each term of terms.hpp.\n";
    for (std::size_t row = 0; row < strong::term_rows.size(); ++row) {
        text += fmt::format("\n// {}", strong::term_rows[row].name);
        for (int place = 0; place < strong::term_rows[row].size; ++place) {
            const strong::Weight weight = weights[strong::row_starts[row] + place];
            text += fmt::format("{}{{{:4}, {:4}}},", place % per_line == 0 ? "\n" : " ", weight.middle,
                                weight.end);
        }
    }
    return text + "\n";
}

}  // namespace parlor::chess::tools
