#include <algorithm>
#include <chrono>
#include <ctime>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "base/random.hpp"
#include "chess/engine/choose_move.hpp"
#include "chess/rules/game.hpp"

namespace parlor::chess {
namespace {

constexpr std::size_t position_count = 100;
constexpr int random_opening_plies = 4;
constexpr int min_middle_game_pieces = 20;
constexpr double target_p99_ms = 100;

SearchResult answer(Level level, const Game& game) {
    const std::atomic<bool> stop = false;
    return choose_move(level, {game.position(), game.history(), {.use_book = false}}, stop).value();
}

/// Games of intermediate against itself from random openings, cut off between moves 12 and 25.
std::vector<Game> middle_games() {
    Random random(1);
    std::vector<Game> games;
    while (games.size() < position_count) {
        Game game;
        const int plies = random.between(24, 50);
        for (int ply = 0; ply < plies && game.status() == Status::Ongoing; ++ply) {
            const MoveList moves = game.position().legal_moves();
            game.play(ply < random_opening_plies ? random.pick(moves)
                                                 : answer(Level::Intermediate, game).best_move());
        }
        if (game.status() == Status::Ongoing &&
            count(game.position().board().occupied()) >= min_middle_game_pieces) {
            games.push_back(game);
        }
    }
    return games;
}

void report_percentiles(benchmark::State& state, const std::string& clock, std::vector<double> times_ms) {
    std::ranges::sort(times_ms);
    const auto percentile = [&](std::size_t percent) {
        return times_ms[(times_ms.size() * percent + 99) / 100 - 1];
    };
    state.counters[clock + "_p50_ms"] = percentile(50);
    state.counters[clock + "_p99_ms"] = percentile(99);
    state.counters[clock + "_max_ms"] = times_ms.back();
}

void hard_answer_time(benchmark::State& state) {
    const std::vector<Game> games = middle_games();
    std::vector<double> wall_ms;
    std::vector<double> cpu_ms;
    while (state.KeepRunning()) {
        const auto wall_start = std::chrono::steady_clock::now();
        const std::clock_t cpu_start = std::clock();
        benchmark::DoNotOptimize(answer(Level::Hard, games[wall_ms.size()]));
        cpu_ms.push_back(1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC);
        wall_ms.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - wall_start).count());
    }
    report_percentiles(state, "wall", wall_ms);
    report_percentiles(state, "cpu", cpu_ms);
    state.SetLabel(state.counters["cpu_p99_ms"] < target_p99_ms ? "within target" : "OVER TARGET");
}

BENCHMARK(hard_answer_time)->Iterations(position_count)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace parlor::chess
