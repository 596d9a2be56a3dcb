#include <array>
#include <cstddef>
#include <string>

#include <benchmark/benchmark.h>

#include "synth/control_cues.hpp"
#include "synth/mixer.hpp"

namespace parlor::synth {
namespace {

constexpr int sample_rate = 48000;
constexpr std::size_t buffers_per_second = 100;
/// Once through the longest piece.
constexpr int seconds_played = 187;

/// An iteration is one second of a loop, so 10 ms of work would be 1% of a core.
void one_second_of_music(benchmark::State& timer) {
    const auto piece = static_cast<Piece>(timer.range(0));
    Mixer mixer(sample_rate);
    mixer.set_music(piece);
    std::array<float, sample_rate / buffers_per_second * 2> buffer{};
    for ([[maybe_unused]] const auto second : timer) {
        for (std::size_t count = 0; count < buffers_per_second; ++count) {
            mixer.render(buffer);
        }
        benchmark::DoNotOptimize(buffer);
    }
    timer.SetLabel(std::string(name(piece)));
}

/// All the preparation there is: it reads the seven scores.
void construct_mixer(benchmark::State& timer) {
    for ([[maybe_unused]] const auto round : timer) {
        const Mixer mixer(sample_rate);
        benchmark::DoNotOptimize(mixer.idle());
    }
}

/// What a cue costs the thread that asks for it.
void ask_for_cue(benchmark::State& timer) {
    Mixer mixer(sample_rate);
    for ([[maybe_unused]] const auto round : timer) {
        benchmark::DoNotOptimize(mixer.play(recipe(ControlCue::Button)));
        mixer.stop_cues();
    }
}

BENCHMARK(one_second_of_music)
    ->DenseRange(static_cast<int>(Piece::Menu), static_cast<int>(Piece::Options))
    ->Iterations(seconds_played)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(construct_mixer)->Unit(benchmark::kMillisecond);
BENCHMARK(ask_for_cue)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace parlor::synth
