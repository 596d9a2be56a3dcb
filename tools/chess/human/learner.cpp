#include "tools/chess/human/learner.hpp"

#include <atomic>
#include <bit>
#include <cmath>
#include <numeric>

#include "base/random.hpp"
#include "native/threads/system_workers.hpp"
#include "tools/chess/wide.hpp"

namespace parlor::chess::tools {
namespace {

using human::Network;

constexpr std::size_t width = Network::width;
constexpr std::size_t neck = Network::neck;
using Units = std::array<float, width>;
constexpr std::size_t lanes = 8;
using Lanes [[gnu::vector_size(lanes * sizeof(float))]] = float;

/// A batch is always cut in as many parts, so that the weights do not depend on the number of cores.
constexpr int shares = 2;
constexpr float most_row_weight = 127.0F / Network::row_unit;
/// A move that is less likely than this teaches as rarely, and counts for that much more when it does.
constexpr float faint_chance = 0.02F;

/// One move's way through the network.
struct Activity {
    Units units;
    std::array<float, neck> narrow;
};

/// The weights, or their gradients, in the order in which they are stored.
template <class Number>
struct Layers {
    Number* rows;
    std::size_t row_weights;

    Number* row(human::Feature feature) const { return rows + feature * width; }
    Number* into(std::size_t unit) const { return rows + row_weights + unit * (width + 1); }
    Number* output() const { return into(neck); }
};

// These two take most of the time. With the inner loop unrolled, the sums stay in registers.

PARLOR_WIDE Units add_rows(const Units& start, Layers<const float> weights,
                           std::span<const human::Feature> features) {
    auto sums = std::bit_cast<std::array<Lanes, width / lanes>>(start);
    for (const human::Feature feature : features) {
        const auto* row = reinterpret_cast<const Lanes*>(weights.row(feature));
#pragma GCC unroll 16
        for (std::size_t part = 0; part < sums.size(); ++part) {
            sums[part] += row[part];
        }
    }
    return std::bit_cast<Units>(sums);
}

PARLOR_WIDE void spread(const Units& slopes, Layers<float> gradients,
                        std::span<const human::Feature> features) {
    const auto parts = std::bit_cast<std::array<Lanes, width / lanes>>(slopes);
    for (const human::Feature feature : features) {
        auto* row = reinterpret_cast<Lanes*>(gradients.row(feature));
#pragma GCC unroll 16
        for (std::size_t part = 0; part < parts.size(); ++part) {
            row[part] += parts[part];
        }
    }
}

PARLOR_WIDE float forward(Activity& activity, Layers<const float> weights) {
    for (float& unit : activity.units) {
        unit = std::max(unit, 0.0F);
    }
    float score = 0;
    for (std::size_t unit = 0; unit < neck; ++unit) {
        const float* into = weights.into(unit);
        activity.narrow[unit] = std::max(
            std::inner_product(activity.units.begin(), activity.units.end(), into, into[width]), 0.0F);
        score += activity.narrow[unit] * weights.output()[unit];
    }
    return score;
}

/// Adds the layers' gradients for a slope of the score, and gives the slopes of the first sums.
PARLOR_WIDE Units backward(const Activity& activity, float slope, Layers<const float> weights,
                           Layers<float> gradients) {
    Units slopes{};
    const Units units = activity.units;
    for (std::size_t unit = 0; unit < neck; ++unit) {
        if (activity.narrow[unit] > 0) {
            gradients.output()[unit] += slope * activity.narrow[unit];
            const float inner = slope * weights.output()[unit];
            const float* into = weights.into(unit);
            float* changes = gradients.into(unit);
            for (std::size_t input = 0; input < width; ++input) {
                slopes[input] += inner * into[input];
            }
            for (std::size_t input = 0; input < width; ++input) {
                changes[input] += inner * units[input];
            }
            changes[width] += inner;
        }
    }
    for (std::size_t input = 0; input < width; ++input) {
        slopes[input] = units[input] > 0 ? slopes[input] : 0;
    }
    return slopes;
}

/// Works through examples on one thread.
class Pupil {
public:
    Pupil(Layers<const float> weights, Layers<float> gradients) : weights_(weights), gradients_(gradients) {}

    Fit study(const Example& example, Random& random) {
        const human::Question& question = example.question;
        const std::size_t moves = question.ends.size();
        chances_ = example.head_starts;
        chances_.resize(std::max(chances_.size(), moves));
        activities_.resize(moves);
        const Units shared = add_rows({}, weights_, question.shared);
        for (std::size_t move = 0; move < moves; ++move) {
            activities_[move].units = add_rows(shared, weights_, question.of_move(move));
            chances_[move] += forward(activities_[move], weights_);
        }
        const float best = std::ranges::max(chances_);
        const float behind = best - chances_[example.chosen];
        float total = 0;
        for (float& chance : chances_) {
            chance = std::exp(chance - best);
            total += chance;
        }

        Units shared_slopes{};
        for (std::size_t move = 0; move < moves; ++move) {
            float slope = chances_[move] / total;
            if (move == example.chosen) {
                slope -= 1;
            } else if (slope < faint_chance) {
                if (random.unit() * faint_chance >= slope) {
                    continue;
                }
                slope = faint_chance;
            }
            const Units slopes = backward(activities_[move], slope, weights_, gradients_);
            spread(slopes, gradients_, question.of_move(move));
            std::ranges::transform(shared_slopes, slopes, shared_slopes.begin(), std::plus());
        }
        spread(shared_slopes, gradients_, question.shared);
        return {std::log(total) + behind, behind > 0 ? 0U : 1U, 1};
    }

private:
    Layers<const float> weights_;
    Layers<float> gradients_;
    std::vector<Activity> activities_;
    std::vector<float> chances_;
};

void for_each_share(const std::function<void(int share)>& work) {
    std::atomic<int> next = 0;
    system_workers().run(shares, [&](int /*worker*/) {
        for (int share = next++; share < shares; share = next++) {
            work(share);
        }
    });
}

}  // namespace

Fit& Fit::operator+=(const Fit& other) {
    loss += other.loss;
    matches += other.matches;
    choices += other.choices;
    return *this;
}

Learner::Learner(int vocabulary)
    : row_weights_(vocabulary * width),
      weights_(row_weights_ + Network::layer_weights),
      gradients_(shares, weights_),
      momentum_(weights_),
      variance_(weights_) {
    Random random(1);
    for (std::size_t place = 0; place < weights_.size(); ++place) {
        weights_[place] = static_cast<float>((2 * random.unit() - 1) * (place < row_weights_ ? 0.02 : 0.2));
    }
}

PARLOR_WIDE void Learner::step(std::size_t first, std::size_t last, float rate, const Schedule& schedule) {
    float* __restrict one = gradients_[0].data();
    float* __restrict other = gradients_[1].data();
    float* __restrict momentum = momentum_.data();
    float* __restrict variance = variance_.data();
    float* __restrict weights = weights_.data();
    const float kept = 1 - rate * schedule.decay;
    // Far above the usual, so that a feature that is seldom seen learns slowly instead of learning its few
    // examples.
    const float damping = 2e-5F * static_cast<float>(schedule.batch);
    for (std::size_t place = first; place < last; ++place) {
        const float gradient = one[place] + other[place];
        one[place] = other[place] = 0;
        momentum[place] += 0.1F * (gradient - momentum[place]);
        variance[place] += 0.005F * (gradient * gradient - variance[place]);
        const float moved =
            kept * weights[place] - rate * momentum[place] / (std::sqrt(variance[place]) + damping);
        weights[place] = std::min(std::max(moved, -most_row_weight), most_row_weight);
    }
}

void Learner::learn(const ExampleSource& source, std::size_t examples, const Schedule& schedule,
                    const std::function<void(const Fit&)>& after_pass) {
    constexpr float warming_steps = 200;
    std::vector<std::size_t> order(examples);
    std::iota(order.begin(), order.end(), 0);
    Random random(2);
    const std::size_t batches = (examples + schedule.batch - 1) / schedule.batch;
    const auto steps = static_cast<float>(batches * schedule.passes);
    float taken = 0;
    for (int pass = 0; pass < schedule.passes; ++pass) {
        random.shuffle(order);
        std::array<Fit, shares> fits;
        for (std::size_t first = 0; first < examples; first += schedule.batch) {
            const std::uint64_t seed = random.next();
            for_each_share([&](int share) {
                Pupil pupil({weights_.data(), row_weights_}, {gradients_[share].data(), row_weights_});
                Random luck = Random::stream(seed, share);
                Example example;
                Fit fit;
                for (std::size_t at = first + share; at < std::min(first + schedule.batch, examples);
                     at += shares) {
                    source(order[at], example);
                    fit += pupil.study(example, luck);
                }
                fits[share] += fit;
            });
            const float rate = schedule.rate * std::min((taken + 1) / warming_steps, 1 - taken / steps);
            for_each_share([&](int share) {
                step(weights_.size() * share / shares, weights_.size() * (share + 1) / shares, rate,
                     schedule);
            });
            ++taken;
        }
        after_pass(fits[0] += fits[1]);
    }
}

std::vector<std::uint8_t> Learner::rounded() const {
    std::vector<std::uint8_t> bytes;
    for (std::size_t place = 0; place < weights_.size(); ++place) {
        const bool is_row = place < row_weights_;
        const auto whole = static_cast<std::uint16_t>(std::lround(
            weights_[place] * static_cast<float>(is_row ? Network::row_unit : Network::layer_unit)));
        bytes.push_back(static_cast<std::uint8_t>(whole));
        if (!is_row) {
            bytes.push_back(static_cast<std::uint8_t>(whole >> 8U));
        }
    }
    return bytes;
}

}  // namespace parlor::chess::tools
