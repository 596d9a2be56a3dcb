// The costly kinds of tick, with the English lexicon. Each case steps through many different boards: the
// time is their mean, and `slowest_us` is the slowest board's (the quickest of its repeats, so that the
// scheduler's pauses do not count).

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <benchmark/benchmark.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/rules/step.hpp"

namespace parlor::wordmonger {
namespace {

constexpr std::uint64_t boards_per_case = 500;

struct Tick {
    State state;
    std::vector<Command> commands;
};

/// A level that is old enough for every rule, and has just changed.
State mature_level(std::uint64_t seed) {
    State state = start_run(seed).state;
    state.count(&Figures::ticks, bomb_grace_ticks);
    return state;
}

void plant_bombs(State& state, int count) {
    for (int bomb = 0; bomb < count; ++bomb) {
        state.board[state.rolls.pick(state.board.cells_with(Condition::Plain))]->condition = Condition::Bomb;
    }
}

std::optional<SubmitWord> ready_word(const State& state) {
    for (const Cell from : all_cells) {
        for (const Cell direction : directions) {
            const Cell to = from + direction * (shortest_word - 1);
            if (score_word(state, from, to, english_lexicon())) {
                return SubmitWord{from, to};
            }
        }
    }
    return std::nullopt;
}

void time_ticks(benchmark::State& timer, const std::vector<Tick>& ticks) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> quickest_us(ticks.size(), std::numeric_limits<double>::max());
    while (timer.KeepRunningBatch(std::ssize(ticks))) {
        for (std::size_t index = 0; index < ticks.size(); ++index) {
            const auto start = Clock::now();
            benchmark::DoNotOptimize(step(ticks[index].state, ticks[index].commands, english_lexicon()));
            const std::chrono::duration<double, std::micro> took = Clock::now() - start;
            quickest_us[index] = std::min(quickest_us[index], took.count());
        }
    }
    timer.counters["slowest_us"] = std::ranges::max(quickest_us);
}

/// The last 6 to 20 tiles, four of them bombs: the possible words are counted and each bomb is checked.
void tick_with_word_count(benchmark::State& timer) {
    std::vector<Tick> ticks;
    ticks.reserve(boards_per_case);
    for (std::uint64_t seed = 0; seed < boards_per_case; ++seed) {
        State state = mature_level(seed);
        state.reserve.clear();
        const int kept = state.rolls.between(6, endgame_tiles);
        for (int index = 0; index < cell_count - kept; ++index) {
            state.board[all_cells[index]].reset();
        }
        plant_bombs(state, most_bombs);
        ticks.push_back({state, {}});
    }
    time_ticks(timer, ticks);
}

/// A word on a full board with three bombs, as the timers light a fourth and pick the bonus word.
void tick_with_word_bombs_and_bonus(benchmark::State& timer) {
    std::vector<Tick> ticks;
    ticks.reserve(boards_per_case);
    for (std::uint64_t seed = 0; seed < boards_per_case; ++seed) {
        State state = mature_level(seed);
        state.level = state.tuning().bomb_timer_first_level;
        state.bomb_timer_ticks = state.tuning().bomb_timer_first_ticks;
        state.bonus.ticks = state.tuning().bonus_wait_ticks;
        plant_bombs(state, most_bombs - 1);
        if (const auto word = ready_word(state)) {
            ticks.push_back({state, {*word}});
        }
    }
    time_ticks(timer, ticks);
}

/// Nothing has changed, as in nearly every tick.
void quiet_tick(benchmark::State& timer) {
    std::vector<Tick> ticks;
    ticks.reserve(boards_per_case);
    for (std::uint64_t seed = 0; seed < boards_per_case; ++seed) {
        ticks.push_back({step(mature_level(seed), {}, english_lexicon()).state, {}});
    }
    time_ticks(timer, ticks);
}

BENCHMARK(tick_with_word_count)->Unit(benchmark::kMicrosecond);
BENCHMARK(tick_with_word_bombs_and_bonus)->Unit(benchmark::kMicrosecond);
BENCHMARK(quiet_tick)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace parlor::wordmonger
