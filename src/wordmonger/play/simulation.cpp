#include "wordmonger/play/simulation.hpp"

#include <span>
#include <utility>
#include <variant>

#include "wordmonger/rules/step.hpp"

namespace parlor::wordmonger {
namespace {

constexpr int longest_run_hours = 24;

}  // namespace

void RunSummary::note(const Outcome& outcome) {
    const State& state = outcome.state;
    score = state.run.points;
    level = state.level;
    seconds = state.run.ticks / ticks_per_second;
    words = state.run.words;
    for (const Event& event : outcome.events) {
        bombs += std::holds_alternative<BombLit>(event) ? 1 : 0;
        locks += std::holds_alternative<TileLocked>(event) ? 1 : 0;
        rockets += std::holds_alternative<RocketFired>(event) ? 1 : 0;
        eggs += std::holds_alternative<EggLaid>(event) ? 1 : 0;
        rushes += std::holds_alternative<RushStarted>(event) ? 1 : 0;
    }
}

std::string json_line(const RunSummary& summary) {
    return fmt::format(R"({{"score":{},"level":{},"seconds":{},"words":{},)"
                       R"("bombs":{},"locks":{},"rockets":{},"eggs":{},"rushes":{}}})",
                       summary.score, summary.level, summary.seconds, summary.words, summary.bombs,
                       summary.locks, summary.rockets, summary.eggs, summary.rushes);
}

Result<RunSummary> simulate_run(PlayerKind kind, std::uint64_t seed, const Lexicon& lexicon) {
    // The run uses the seed's streams from 0 upwards.
    const auto player = make_player(kind, Random::stream(seed, ~std::uint64_t{0}), lexicon);
    const int ticks_per_action = player->ticks_per_action();
    State state = start_run(seed).state;
    RunSummary summary;
    while (!state.over) {
        if (summary.seconds >= longest_run_hours * 60 * 60) {
            return fail("the run with seed {} has not ended after {} hours of play", seed, longest_run_hours);
        }
        const bool due = (state.run.ticks + 1) % ticks_per_action == 0;
        const std::optional<Command> command = due ? player->act(state) : std::nullopt;
        Outcome outcome =
            step(std::move(state), command ? std::span(&*command, 1) : std::span<const Command>(), lexicon);
        summary.note(outcome);
        state = std::move(outcome.state);
    }
    return summary;
}

}  // namespace parlor::wordmonger
