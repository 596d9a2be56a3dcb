#include <algorithm>
#include <cstdint>
#include <ctime>
#include <limits>

#include <benchmark/benchmark.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/solver.hpp"
#include "wordmonger/rules/step.hpp"

namespace parlor::wordmonger {
namespace {

/// Each repeat has a new full board. The time includes dealing it.
void solve_full_boards(benchmark::State& timer, decltype(&readable_words) solve) {
    const Lexicon& lexicon = english_lexicon();
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto _ : timer) {
        benchmark::DoNotOptimize(best_per_word(solve(start_run(seed++).state, lexicon)));
    }
}
BENCHMARK_CAPTURE(solve_full_boards, readable, readable_words)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(solve_full_boards, one_slide_away, words_one_slide_away)->Unit(benchmark::kMicrosecond);

/// Both searches on each of 500 full boards. A board's time is the best of three, to leave out interruptions.
void slowest_full_board(benchmark::State& timer) {
    const Lexicon& lexicon = english_lexicon();
    std::uint64_t seed = 0;
    std::clock_t slowest = 0;
    for ([[maybe_unused]] auto _ : timer) {
        const State state = start_run(seed++).state;
        std::clock_t best = std::numeric_limits<std::clock_t>::max();
        for (int attempt = 0; attempt < 3; ++attempt) {
            const std::clock_t start = std::clock();
            benchmark::DoNotOptimize(best_per_word(readable_words(state, lexicon)));
            benchmark::DoNotOptimize(best_per_word(words_one_slide_away(state, lexicon)));
            best = std::min(best, std::clock() - start);
        }
        slowest = std::max(slowest, best);
    }
    timer.counters["slowest_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}
BENCHMARK(slowest_full_board)->Iterations(500)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace parlor::wordmonger
