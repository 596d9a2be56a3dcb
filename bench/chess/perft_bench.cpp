#include <cstdint>
#include <string_view>

#include <benchmark/benchmark.h>

#include "chess/notation/fen.hpp"
#include "chess/rules/perft.hpp"

namespace parlor::chess {
namespace {

void count_moves(benchmark::State& state, std::string_view fen, int depth) {
    const Position position = parse_fen(fen).value();
    std::uint64_t nodes = 0;
    while (state.KeepRunning()) {
        nodes += perft(position, depth);
    }
    state.counters["nodes"] = benchmark::Counter(static_cast<double>(nodes), benchmark::Counter::kIsRate);
}

BENCHMARK_CAPTURE(count_moves, start, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 6)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(count_moves, middle_game, "r3k2r/pp1nqppp/2pbpn2/3p1b2/2PP4/1PNBPN2/PB2QPPP/R3K2R w KQkq -",
                  5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(count_moves, ending, "8/5pk1/6p1/R6p/7P/r5P1/5PK1/8 w - -", 6)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace parlor::chess
