#include <benchmark/benchmark.h>

#include "chess/coach/review.hpp"
#include "chess/engine/choose_move.hpp"
#include "native/threads/system_workers.hpp"

namespace parlor::chess {
namespace {

constexpr std::size_t reviewed_plies = 80;

/// The first game of easy against itself that lasts forty moves. Its mistakes call for every second look.
Game forty_move_game() {
    const std::atomic<bool> never = false;
    Game game;
    for (std::uint64_t seed = 1; game.moves().size() < reviewed_plies; ++seed) {
        game.play(choose_move(Level::Easy, {game.position(), game.history(), {}, seed}, never)->best_move());
        if (game.status() != Status::Ongoing) {
            game = {};
        }
    }
    return game;
}

void review_forty_moves(benchmark::State& state) {
    const Game game = forty_move_game();
    const std::atomic<bool> never = false;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(coach::review_game(
            game, {.threads = static_cast<int>(state.range(0)), .workers = system_workers()}, never));
    }
}

BENCHMARK(review_forty_moves)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->Iterations(1)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace parlor::chess
