#include "wordmonger/play/players/simulation.hpp"

#include <span>
#include <utility>

#include "wordmonger/rules/step.hpp"

namespace parlor::wordmonger {
namespace {

constexpr int longest_run_hours = 24;

}  // namespace

Result<SimulatedRun> simulate_from(Replay opening, PlayerKind kind, Random luck, const Lexicon& lexicon) {
    const auto player = make_player(kind, luck, lexicon);
    const int ticks_per_action = player->ticks_per_action();
    Replay replay = std::move(opening);
    State state = replay.first_state(*find_rules(replay.rules_version));
    RunSummary summary;
    while (!state.over) {
        if (summary.seconds >= longest_run_hours * 60 * 60) {
            return fail("the run with seed {} has not ended after {} hours of play", replay.seed,
                        longest_run_hours);
        }
        const bool due = (state.run.ticks + 1) % ticks_per_action == 0;
        const std::optional<Command> command = due ? player->act(state) : std::nullopt;
        if (command) {
            replay.commands.push_back({state.run.ticks, *command});
        }
        Outcome outcome =
            step(std::move(state), command ? std::span(&*command, 1) : std::span<const Command>(), lexicon);
        summary.note(outcome.state, outcome.events);
        state = std::move(outcome.state);
    }
    replay.ticks = state.run.ticks;
    replay.points = state.run.points;
    return SimulatedRun{summary, std::move(replay), std::move(state)};
}

Result<SimulatedRun> simulate_run(PlayerKind kind, std::uint64_t seed, const Lexicon& lexicon) {
    const Rules& rules = lexicon.edition() == 1 ? *find_rules(1) : latest_rules();
    // The run uses the seed's streams from 0 upwards.
    return simulate_from(Replay::begin(Mode::Classic, seed, /*tutorial=*/false, lexicon, rules), kind,
                         Random::stream(seed, ~std::uint64_t{0}), lexicon);
}

}  // namespace parlor::wordmonger
