#include <cstdint>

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

}  // namespace
}  // namespace parlor::wordmonger
