#include "tools/chess/tuning/network_trainer.hpp"

#include <cmath>
#include <optional>

#include "chess/engine/strong/evaluation/piece_terms.hpp"
#include "tools/chess/wide.hpp"

namespace parlor::chess::tools {
namespace {

using strong::input_rows;
using strong::Network;
using strong::network_width;
using Example = NetworkTrainer::Example;
using Group = NetworkTrainer::Group;
using Numbers = NetworkTrainer::Numbers;
using PackedInput = NetworkTrainer::PackedInput;

/// What the terms' values mean in self-play, so that the correction keeps to their scale.
constexpr float units_per_log_odds = 170;
/// Beyond this lead there is nothing to learn.
constexpr int most_units = 1200;

constexpr std::size_t lanes = NetworkTrainer::lanes;
constexpr std::size_t groups = network_width / lanes;
constexpr int all_rows = input_rows + Network::output_rows;
constexpr int times_bits = 5;
constexpr int most_times = (1 << times_bits) - 1;
static_assert(input_rows << times_bits <= UINT16_MAX);
constexpr std::size_t block_inputs = 1U << 22U;
constexpr std::size_t room_for_an_example = 4096;

constexpr std::size_t batch_size = 8192;
constexpr float warming_steps = 50;
constexpr float momentum_kept = 0.9F;
constexpr float variance_kept = 0.999F;
constexpr float least_deviation = 1e-4F;
constexpr float first_bias = 0.3F;
constexpr float first_spread = 0.05F;

/// An output weight of 1, as it is stored.
constexpr float output_weight_unit =
    units_per_log_odds * Network::output_unit / (strong::highest_activity * strong::highest_activity);
constexpr float largest_weight = strong::largest_output_weight / output_weight_unit;

std::uint16_t pack(std::span<const strong::Input> inputs, std::vector<PackedInput>& block) {
    const std::size_t before = block.size();
    for (const auto [row, times] : inputs) {
        for (int left = times; left > 0; left -= most_times) {
            block.push_back(static_cast<PackedInput>(row << times_bits | std::min(left, most_times)));
        }
    }
    return static_cast<std::uint16_t>(block.size() - before);
}

/// Appends its inputs to `block`, which must have room reserved.
std::optional<Example> example_of(const Position& position, double for_white,
                                  std::vector<PackedInput>& block) {
    const Board& board = position.board();
    std::array<strong::InputBuffer, 2> buffers;
    std::array terms{strong::TermInputs(buffers[0]), strong::TermInputs(buffers[1])};
    strong::add_pawn_terms(board, terms[0], terms[1]);
    strong::add_piece_terms(position, terms[0], terms[1]);
    const strong::Blend blended = strong::blend(board, strong::lead_of(terms[0].sum, terms[1].sum));
    if (strong::known_value(position) || blended.is_drawish || std::abs(blended.value) > most_units) {
        return std::nullopt;
    }
    const auto pack_side = [&](Color color) {
        strong::InputList& inputs = terms[index(color)].inputs;
        strong::add_pieces(board, color, inputs);
        return pack(inputs.all(), block);
    };
    const Color mover = position.side_to_move();
    return Example{.inputs = block.data() + block.size(),
                   .counts = {pack_side(mover), pack_side(opposite(mover))},
                   .log_odds = static_cast<float>(mover == Color::White ? blended.value : -blended.value) /
                               units_per_log_odds,
                   .phase = static_cast<float>(blended.phase) / strong::full_phase,
                   .target = static_cast<float>(mover == Color::White ? for_white : 1 - for_white)};
}

/// One example's way through the network, for the side to move and the other.
struct Activity {
    std::array<Numbers, 2> units;
    std::array<Numbers, 2> output_weights;
    float log_odds;
};

PARLOR_WIDE void forward(const Example& example, const Numbers* __restrict weights,
                         Activity& __restrict activity) {
    const PackedInput* input = example.inputs;
    const Group zero{};
    Group output{};
    for (const int side : {0, 1}) {
        Numbers sums{};
        for (int left = example.counts[side]; left > 0; --left, ++input) {
            const Numbers& row = weights[*input >> times_bits];
            const auto times = static_cast<float>(*input & most_times);
            for (std::size_t group = 0; group < groups; ++group) {
                sums[group] += times * row[group];
            }
        }
        for (std::size_t group = 0; group < groups; ++group) {
            const Group positive = sums[group] > 0 ? sums[group] : zero;
            const Group active = positive < 1 ? positive : zero + 1;
            const Group weight = example.phase * weights[input_rows + side][group] +
                                 (1 - example.phase) * weights[input_rows + 2 + side][group];
            activity.units[side][group] = active;
            activity.output_weights[side][group] = weight;
            output += active * active * weight;
        }
    }
    activity.log_odds = example.log_odds;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        activity.log_odds += output[lane];
    }
}

/// `slope` is of the error, by the log-odds.
PARLOR_WIDE void backward(const Example& example, const Activity& __restrict activity, float slope,
                          Numbers* __restrict gradient) {
    const PackedInput* input = example.inputs;
    for (const int side : {0, 1}) {
        Numbers slopes;
        for (std::size_t group = 0; group < groups; ++group) {
            const Group active = activity.units[side][group];
            gradient[input_rows + side][group] += slope * active * active * example.phase;
            gradient[input_rows + 2 + side][group] += slope * active * active * (1 - example.phase);
            slopes[group] =
                2 * slope * activity.output_weights[side][group] * (active < 1 ? active : Group{});
        }
        for (int left = example.counts[side]; left > 0; --left, ++input) {
            Numbers& row = gradient[*input >> times_bits];
            const auto times = static_cast<float>(*input & most_times);
            for (std::size_t group = 0; group < groups; ++group) {
                row[group] += times * slopes[group];
            }
        }
    }
}

/// Gives the sum of the squared errors.
double add_gradient(std::span<const Example> batch, const std::vector<Numbers>& weights,
                    std::vector<Numbers>& gradient) {
    constexpr std::size_t examples_ahead = 6;
    double errors = 0;
    Activity activity;
    for (std::size_t place = 0; place < batch.size(); ++place) {
        const Example& later = batch[std::min(place + examples_ahead, batch.size() - 1)];
        for (int input = 0; input < later.counts[0] + later.counts[1]; input += 16) {
            __builtin_prefetch(later.inputs + input);
        }
        forward(batch[place], weights.data(), activity);
        const float chance = 1 / (1 + std::exp(-activity.log_odds));
        const float error = chance - batch[place].target;
        backward(batch[place], activity, error * chance * (1 - chance), gradient.data());
        errors += error * error;
    }
    return errors;
}

/// A row that counts many times over takes smaller steps.
std::vector<float> step_sizes(std::span<const Example> examples) {
    std::vector<double> uses(all_rows, 1);
    std::vector<double> squares(all_rows, 1);
    for (const Example& example : examples) {
        for (const PackedInput input : std::span(example.inputs, example.counts[0] + example.counts[1])) {
            uses[input >> times_bits] += 1;
            squares[input >> times_bits] += (input & most_times) * (input & most_times);
        }
    }
    std::vector<float> sizes(all_rows);
    std::ranges::transform(uses, squares, sizes.begin(),
                           [](double a, double b) { return static_cast<float>(std::sqrt(a / b)); });
    return sizes;
}

/// One step of AdamW, which clears the gradient.
PARLOR_WIDE void step(Numbers& __restrict weights, Numbers& __restrict gradient, Numbers& __restrict momentum,
                      Numbers& __restrict variance, float rate, float kept) {
    // Without it, an unused row's averages fade into subnormal numbers, which are slow.
    constexpr float faint = 1e-12F;
    const Group largest = Group{} + largest_weight;
    for (std::size_t group = 0; group < groups; ++group) {
        const Group slope = gradient[group] + faint;
        momentum[group] += (1 - momentum_kept) * (slope - momentum[group]);
        variance[group] += (1 - variance_kept) * (slope * slope - variance[group]);
        Group deviation{};
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            deviation[lane] = std::sqrt(variance[group][lane]) + least_deviation;
        }
        const Group moved = kept * weights[group] - rate * momentum[group] / deviation;
        const Group capped = moved < largest ? moved : largest;
        weights[group] = capped > -largest ? capped : -largest;
    }
    gradient = {};
}

}  // namespace

void NetworkTrainer::add_game(std::span<const Sample> samples) {
    const std::vector<double> targets = targets_of(samples, foresight_, units_per_log_odds);
    for (std::size_t place = 0; place < samples.size(); ++place) {
        if (inputs_.empty() || inputs_.back().size() + room_for_an_example > block_inputs) {
            inputs_.emplace_back().reserve(block_inputs);
        }
        if (const auto example = example_of(samples[place].position, targets[place], inputs_.back())) {
            examples_.push_back(*example);
        }
    }
}

void NetworkTrainer::learn(const Schedule& schedule, const std::function<void(double error)>& after_pass) {
    Random random(schedule.seed);
    const std::vector<float> sizes = step_sizes(examples_);
    weights_.resize(all_rows);
    for (int row = 0; row < all_rows; ++row) {
        for (std::size_t unit = 0; unit < network_width; ++unit) {
            weights_[row][unit / lanes][unit % lanes] =
                row == strong::bias_row
                    ? first_bias
                    : first_spread * sizes[row] * static_cast<float>(2 * random.unit() - 1);
        }
    }
    std::vector<Numbers> gradient(all_rows);
    std::vector<Numbers> momentum(all_rows);
    std::vector<Numbers> variance(all_rows);
    const std::size_t batches = (size() + batch_size - 1) / batch_size;
    const auto steps = static_cast<float>(batches * schedule.passes);
    float done = 0;
    for (int pass = 0; pass < schedule.passes; ++pass) {
        random.shuffle(examples_);
        double errors = 0;
        for (std::size_t first = 0; first < size(); first += batch_size) {
            errors += add_gradient(std::span(examples_).subspan(first, std::min(batch_size, size() - first)),
                                   weights_, gradient);
            const float rate =
                schedule.rate * (1 - done / steps) * std::min(1.0F, (done + 1) / warming_steps);
            const float unbiased = rate * std::sqrt(1 - std::pow(variance_kept, ++done));
            for (int row = 0; row < all_rows; ++row) {
                step(weights_[row], gradient[row], momentum[row], variance[row], unbiased * sizes[row],
                     row == strong::bias_row ? 1 : 1 - rate * schedule.decay);
            }
        }
        after_pass(errors / static_cast<double>(size()));
    }
}

double NetworkTrainer::value(const Position& position) const {
    std::vector<PackedInput> block;
    block.reserve(room_for_an_example);
    Activity activity;
    forward(example_of(position, 0, block).value(), weights_.data(), activity);
    return activity.log_odds * units_per_log_odds;
}

std::vector<std::uint8_t> NetworkTrainer::rounded() const {
    std::vector<std::uint8_t> bytes;
    for (int row = 0; row < all_rows; ++row) {
        const float scale = row < input_rows ? Network::sum_unit : output_weight_unit;
        // The bias makes up for the bits that an activity drops.
        const long lift = row == strong::bias_row ? 1 << (strong::activity_shift - 1) : 0;
        for (std::size_t unit = 0; unit < network_width; ++unit) {
            const float weight = weights_[row][unit / lanes][unit % lanes];
            const auto stored = static_cast<std::uint16_t>(std::lround(weight * scale) + lift);
            bytes.push_back(static_cast<std::uint8_t>(stored));
            bytes.push_back(static_cast<std::uint8_t>(stored >> 8U));
        }
    }
    return bytes;
}

}  // namespace parlor::chess::tools
