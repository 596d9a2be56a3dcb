#include "chess/ui/computer_seat.hpp"

#include <algorithm>

namespace parlor::chess {
namespace {

Chess::Fault fault_of(EngineFault::Kind kind) {
    switch (kind) {
        case EngineFault::Kind::CannotStart:
            return Chess::CannotStart;
        // The only option that is ever set.
        case EngineFault::Kind::UnknownOption:
            return Chess::LacksChess960;
        case EngineFault::Kind::TimedOut:
            return Chess::Hung;
        case EngineFault::Kind::IllegalMove:
            return Chess::MovedIllegally;
        default:
            return Chess::Crashed;
    }
}

}  // namespace

ComputerSeat::ComputerSeat(LiveMatch& match, const EngineShelf& engines) : match_(match), engines_(engines) {
    connect(&search_, &BackgroundSearch::busyChanged, this, &ComputerSeat::busyChanged);
    connect(&search_, &BackgroundSearch::found, this, &ComputerSeat::act_on);
    connect(&search_, &BackgroundSearch::failed, this, &ComputerSeat::stand_in);
}

void ComputerSeat::attend() {
    const Match& match = match_.value();
    const auto delay = std::min(least_reply_time_, match.move_budget().value_or(least_reply_time_));
    if (match.outcome()) {
        leave();
    } else if (match_.draw_offered()) {
        search_.start([match](const std::atomic<bool>& stop) { return weigh_draw_offer(match, stop); },
                      delay);
    } else if (match.awaits_computer()) {
        search_.start([this, match, engine = engine_spec()](
                          const std::atomic<bool>& stop) { return player_.reply(match, engine, stop); },
                      delay);
    } else {
        search_.cancel();
    }
}

void ComputerSeat::leave() {
    search_.cancel([this] { player_.rest(); });
}

void ComputerSeat::act_on(const SearchResult& result) {
    if (match_.draw_offered()) {
        match_.answer_draw_offer(accepts_draw(match_.value(), result.score));
    } else {
        match_.play(result.best_move());
    }
}

void ComputerSeat::stand_in(const EngineFault& fault) {
    const QString engine = match_.engine();
    const Chess::Fault why = engine_spec() ? fault_of(fault.kind) : Chess::NotPicked;
    match_.change_opponent(stand_in_level);
    emit engineFailed(engine, why);
    match_.report(Chess::EngineFailed);
}

std::optional<EngineSpec> ComputerSeat::engine_spec() const {
    const auto* engine = std::get_if<OutsideEngine>(&match_.value().terms().opponent);
    return engine != nullptr ? engines_.spec_of(engine->name) : std::nullopt;
}

}  // namespace parlor::chess
