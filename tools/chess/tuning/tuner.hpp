#pragma once

// Fits the strong evaluation's weights to self-play games, by gradient descent on the squared error of the
// winning chances that they predict.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "chess/engine/strong/evaluation/terms.hpp"
#include "tools/chess/tuning/self_play.hpp"

namespace parlor::chess::tools {

class Tuner {
public:
    /// `foresight` is as in `targets_of`.
    Tuner(const strong::Weights& start, double foresight);

    /// One game's samples, in order. It leaves out the positions that the weights do not decide.
    void add_game(std::span<const Sample> samples);
    std::size_t size() const { return examples_.size(); }

    /// What the weights, unrounded, make of an example, for White.
    double value(std::size_t example) const { return predict(examples_[example]).value; }

    /// One pass over the examples, in steps of about `rate` units. Gives their mean squared error.
    double improve(double rate, Random& random);

    strong::Weights weights() const;

private:
    using Pair = std::array<double, 2>;  ///< middle game, ending

    struct Feature {
        std::uint16_t slot;
        std::int16_t times;
    };

    struct Example {
        /// In `features_`: where the plain terms start, then White's attack, Black's, and the end.
        std::array<std::uint32_t, 4> bounds;
        float phase;
        std::array<float, 2> scale;  ///< by which side leads
        float target;
    };

    struct Prediction {
        double value;
        std::array<Pair, 3> slopes;  ///< of the value, by each group's sum
    };

    void add(const Position& position, double target);
    Prediction predict(const Example& example) const;
    double add_gradient(const Example& example, std::vector<Pair>& gradient) const;
    void step(std::vector<Pair>& gradient, double rate);

    double foresight_;
    std::vector<std::pair<int, int>> neighbours_;
    std::vector<Feature> features_;
    std::vector<Example> examples_;
    std::vector<Pair> weights_;
    std::vector<Pair> momentum_;
    std::vector<Pair> variance_;
};

/// The text of weights.inc.
std::string format_weights(const strong::Weights& weights);

}  // namespace parlor::chess::tools
