#include "chess/play/computer_player.hpp"

#include <algorithm>

#include "chess/engine/choose_move.hpp"

namespace parlor::chess {

std::optional<Thinker::Answer> ComputerPlayer::reply(const Match& match,
                                                     const std::optional<EngineSpec>& engine,
                                                     const std::atomic<bool>& stop) {
    const Opponent& opponent = match.terms().opponent;
    if (const auto* outside = std::get_if<OutsideEngine>(&opponent)) {
        if (!engine) {
            return refuse(
                EngineFault{EngineFault::Kind::CannotStart, outside->name + " was not picked here"});
        }
        auto answer = ask_engine(match, *engine, stop);
        if (!answer) {
            rest();
        }
        return answer;
    }
    rest();
    SearchRequest request = match.search_request();
    request.limits.time = match.move_budget();
    if (const auto* matched = std::get_if<Matched>(&opponent)) {
        return choose_move(Elo{matched->rating}, request, stop);
    }
    return choose_move(std::get<Level>(opponent), request, stop);
}

Result<void, EngineFault> ComputerPlayer::prepare(const Match& match, const EngineSpec& spec,
                                                  const std::atomic<bool>& stop) {
    if (running_ && running_->command == spec.command && running_->match_id == match.state().id) {
        return {};
    }
    rest();
    return UciEngine::start(spec, &stop).and_then([&](UciEngine engine) {
        running_ = Running{std::move(engine), spec.command, match.state().id};
        return running_->engine.new_game(match.position().variant());
    });
}

Thinker::Answer ComputerPlayer::ask_engine(const Match& match, const EngineSpec& spec,
                                           const std::atomic<bool>& stop) {
    const auto move_time = std::get<OutsideEngine>(match.terms().opponent).move_time;
    SearchLimits limits;
    limits.time = std::min(move_time, match.move_budget().value_or(move_time));
    return prepare(match, spec, stop)
        .and_then([&] { return running_->engine.search(match.game(), limits); })
        .map([](const EngineMove& found) {
            return SearchResult{.line = {found.move}, .score = found.score.value_or(Score{})};
        });
}

}  // namespace parlor::chess
