#include "synth/listening.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <limits>
#include <numbers>
#include <numeric>

namespace parlor::synth {
namespace {

double dot(Sound first, Sound second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

}  // namespace

Sound excerpt(Sound sound, double from_s, double to_s, int sample_rate) {
    const auto index = [&](double seconds) {
        return std::min(sound.size(), 2 * static_cast<std::size_t>(seconds * sample_rate));
    };
    return sound.subspan(index(from_s), index(to_s) - index(from_s));
}

double peak(Sound sound) {
    float highest = 0;
    for (const float sample : sound) {
        highest =
            std::isnan(sample) ? std::numeric_limits<float>::infinity() : std::max(highest, std::abs(sample));
    }
    return highest;
}

double rms(Sound sound) {
    return std::sqrt(dot(sound, sound) / static_cast<double>(sound.size()));
}

double offset(Sound sound) {
    return std::abs(std::accumulate(sound.begin(), sound.end(), 0.0)) / static_cast<double>(sound.size());
}

bool has_denormal(Sound sound) {
    return std::ranges::any_of(sound, [](float sample) { return std::fpclassify(sample) == FP_SUBNORMAL; });
}

double roughness(Sound sound) {
    float sharpest = 0;
    for (std::size_t at = 6; at < sound.size(); ++at) {
        sharpest =
            std::max(sharpest, std::abs(sound[at] - 3 * sound[at - 2] + 3 * sound[at - 4] - sound[at - 6]));
    }
    return sharpest;
}

double likeness(Sound first, Sound second) {
    first = first.first(std::min(first.size(), second.size()));
    second = second.first(first.size());
    return std::abs(dot(first, second)) / std::sqrt(dot(first, first) * dot(second, second));
}

double amplitude_at(Sound sound, double hz, int sample_rate) {
    constexpr double turn = 2 * std::numbers::pi;
    const double frames = static_cast<double>(sound.size()) / 2;
    std::complex<double> sum;
    for (std::size_t at = 0; at < sound.size(); at += 2) {
        const double frame = static_cast<double>(at) / 2;
        const double window = 1 - std::cos(turn * frame / frames);
        sum += window * sound[at] * std::polar(1.0, turn * hz * frame / sample_rate);
    }
    return 2 * std::abs(sum) / frames;
}

}  // namespace parlor::synth
