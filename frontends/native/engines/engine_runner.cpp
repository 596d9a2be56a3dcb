#include "native/engines/engine_runner.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "chess/notation/uci_move.hpp"
#include "chess/saves/match_json.hpp"
#include "chess/screens/analysis/analysis_jobs.hpp"

namespace parlor::chess {
namespace {

EngineFailure failure_of(EngineFault::Kind kind) {
    switch (kind) {
        case EngineFault::Kind::CannotStart:
            return EngineFailure::CannotStart;
        // UCI_Chess960 is the only option that is ever set.
        case EngineFault::Kind::UnknownOption:
            return EngineFailure::LacksChess960;
        case EngineFault::Kind::TimedOut:
            return EngineFailure::Hung;
        case EngineFault::Kind::IllegalMove:
            return EngineFailure::MovedIllegally;
        default:
            return EngineFailure::Crashed;
    }
}

study::BestLines find_outside_lines(const study::OutsideLinesRequest& request, const JobContext& context) {
    const auto require = [](auto outcome) {
        if (!outcome) {
            throw std::runtime_error(outcome.error().message);
        }
        return outcome;
    };
    // Not every engine takes a pass among the moves.
    const Game game = std::ranges::count(request.game.moves(), null_move) > 0 ? Game(request.game.position())
                                                                              : request.game;
    auto engine = require(UciEngine::start({.command = request.command}, &context.stop));
    require(engine->new_game(game.start().variant()));
    const int lines = engine->has_option("MultiPV") ? request.lines : 1;
    study::LineGatherer gatherer(game.position(), lines,
                                 [&](const study::BestLines& found) { context.report(found); });
    require(engine->search(game, {.time = request.time, .lines = lines}, [&](const SearchResult& found) {
        gatherer.add(found.rank, found.depth, found.elapsed,
                     {coach::evaluation_of(found.score, game.position().side_to_move()), found.line});
    }));
    if (gatherer.latest().lines.empty()) {
        throw std::runtime_error(engine->name() + " reported no line");
    }
    return gatherer.latest();
}

}  // namespace

EngineReply EngineRunner::find_move(const EngineMoveRequest& request, const std::atomic<bool>& stop) {
    const auto match = decode_match(request.match);
    const auto* opponent = match ? std::get_if<OutsideEngine>(&match->terms().opponent) : nullptr;
    if (opponent == nullptr || request.command.empty()) {
        throw std::runtime_error("the request names no match against an outside engine");
    }
    SearchLimits limits;
    limits.time = std::min(opponent->move_time, match->move_budget().value_or(opponent->move_time));

    const std::scoped_lock lock(mutex_);
    if (stop) {
        // A later job may already have had its turn, so leave its engine alone.
        return {};
    }
    const auto found = engine_for(*match, request.command, stop).and_then([&](UciEngine* engine) {
        return engine->search(match->game(), limits);
    });
    if (!found) {
        running_.reset();
        return {.failure = failure_of(found.error().kind)};
    }
    return {.move = to_uci(found->move, match->position().variant())};
}

void EngineRunner::end() {
    const std::scoped_lock lock(mutex_);
    running_.reset();
}

Result<UciEngine*, EngineFault> EngineRunner::engine_for(const Match& match,
                                                         const std::vector<std::string>& command,
                                                         const std::atomic<bool>& stop) {
    if (running_ && running_->command == command && running_->match_id == match.state().id) {
        running_->engine.watch(&stop);
        return &running_->engine;
    }
    running_.reset();
    return UciEngine::start({.command = command, .patience = patience_}, &stop)
        .and_then([&](UciEngine started) {
            UciEngine& engine =
                running_.emplace(Running{std::move(started), command, match.state().id}).engine;
            return engine.new_game(match.position().variant()).map([&] { return &engine; });
        });
}

void add_engine_jobs(JobTable& jobs) {
    const auto runner = std::make_shared<EngineRunner>();
    jobs.add<EngineMoveRequest>([runner](const EngineMoveRequest& request, const JobContext& context) {
        return runner->find_move(request, context.stop);
    });
    jobs.add<study::OutsideLinesRequest>(find_outside_lines);
    jobs.add<EndEngineRequest>([runner](const EndEngineRequest& /*request*/, const JobContext& /*context*/) {
        runner->end();
        return EngineReply{};
    });
}

}  // namespace parlor::chess
