#include "synth/offline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "synth/score_reader.hpp"

namespace parlor::synth {
namespace {

constexpr double chunk_s = 0.02;
constexpr double ear_high_pass_hz = 150;
constexpr double loudest_window_s = 0.1;

Samples render_until_idle(Mixer& mixer, int sample_rate) {
    Samples samples;
    while (!mixer.idle()) {
        const Samples chunk = render_seconds(mixer, chunk_s, sample_rate);
        samples.insert(samples.end(), chunk.begin(), chunk.end());
    }
    return samples;
}

std::size_t samples_in(double seconds, int sample_rate) {
    return 2 * static_cast<std::size_t>(std::ceil(seconds * sample_rate));
}

double db_from_power(double power) {
    constexpr double floor_power = 1e-20;
    return 10 * std::log10(std::max(power, floor_power));
}

}  // namespace

Samples render_seconds(Mixer& mixer, double seconds, int sample_rate) {
    Samples samples(samples_in(seconds, sample_rate));
    mixer.render(samples);
    return samples;
}

Result<Samples> render_cue(const Recipe& recipe, int sample_rate, int semitones) {
    Mixer mixer(sample_rate);
    return mixer.play(recipe, semitones).map([&] { return render_until_idle(mixer, sample_rate); });
}

Result<Samples> render_piece(Piece piece, int sample_rate) {
    return read_score(score_text(piece)).map([&](const Score& score) {
        Mixer mixer(sample_rate);
        mixer.set_music(piece);
        return loops(piece) ? render_seconds(mixer, score.length_s + loop_overlap_s, sample_rate)
                            : render_until_idle(mixer, sample_rate);
    });
}

Levels measure(std::span<const float> samples, int sample_rate) {
    const double follow = 1 - std::exp(-2 * std::numbers::pi * ear_high_pass_hz / sample_rate);
    std::array<double, 2> lows{};
    std::vector<double> window(samples_in(loudest_window_s, sample_rate));
    double peak = 0;
    double total = 0;
    double recent = 0;
    double loudest = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double sample = samples[index];
        double& low = lows[index % 2];
        const double heard = sample - low;
        low += follow * heard;
        double& oldest = window[index % window.size()];
        recent += heard * heard - oldest;
        oldest = heard * heard;
        total += heard * heard;
        loudest = std::max(loudest, recent);
        peak = std::max(peak, sample * sample);
    }
    return {.peak_db = db_from_power(peak),
            .mean_db = db_from_power(total / static_cast<double>(std::max<std::size_t>(samples.size(), 1))),
            .loudest_db = db_from_power(loudest / static_cast<double>(window.size()))};
}

}  // namespace parlor::synth
