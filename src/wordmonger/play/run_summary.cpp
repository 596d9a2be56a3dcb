#include "wordmonger/play/run_summary.hpp"

#include <variant>

#include <fmt/format.h>

namespace parlor::wordmonger {

void RunSummary::note(const State& state, const Events& events) {
    score = state.run.points;
    level = state.level;
    seconds = state.run.ticks / ticks_per_second;
    words = state.run.words;
    for (const Event& event : events) {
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

}  // namespace parlor::wordmonger
