#include "chess/play/match.hpp"

#include <algorithm>
#include <iterator>

#include "base/random.hpp"
#include "chess/rules/dead_position.hpp"

namespace parlor::chess {
namespace {

std::optional<Ending> ending_of(Status status) {
    switch (status) {
        case Status::Checkmate:
            return Ending::Checkmate;
        case Status::Stalemate:
            return Ending::Stalemate;
        case Status::InsufficientMaterial:
            return Ending::InsufficientMaterial;
        case Status::FiftyMoves:
            return Ending::FiftyMoves;
        case Status::Threefold:
            return Ending::Threefold;
        case Status::Ongoing:
            break;
    }
    return std::nullopt;
}

}  // namespace

Match::Match(MatchState state) : state_(std::move(state)) {
    state_.turns.resize(terms().clocks ? game().moves().size() + 1 : 0);
}

std::optional<Outcome> Match::outcome() const {
    if (const auto ending = ending_of(game().status())) {
        return Outcome{*ending, game().winner()};
    }
    if (time_left(position().side_to_move()) == std::chrono::milliseconds::zero()) {
        const Color other = opposite(position().side_to_move());
        return Outcome{Ending::OutOfTime,
                       could_mate(position().board(), other) ? std::optional(other) : std::nullopt};
    }
    return state_.settled;
}

std::optional<std::chrono::milliseconds> Match::time_left(Color side) const {
    if (!terms().clocks) {
        return std::nullopt;
    }
    return chess::time_left((*terms().clocks)[index(side)], side == game().start().side_to_move(),
                            state_.turns);
}

bool Match::is_low_on_time(Color side) const {
    return terms().clocks && is_low((*terms().clocks)[index(side)], *time_left(side));
}

std::optional<std::chrono::milliseconds> Match::move_budget() const {
    if (!terms().clocks) {
        return std::nullopt;
    }
    const Color side = position().side_to_move();
    return chess::move_budget((*terms().clocks)[index(side)], *time_left(side), state_.turns.back());
}

SearchRequest Match::search_request() const {
    return request_for(game(), {}, Random::stream(state_.seed, game().moves().size()).next());
}

bool Match::play(Move move) {
    const bool by_computer = awaits_computer();
    if (outcome() || !state_.game.play(move)) {
        return false;
    }
    if (by_computer) {
        note_opponent(terms().opponent);
    }
    if (terms().clocks) {
        state_.turns.emplace_back();
    }
    // Settled here and saved, so that a stored game that went on from such a position keeps its ending.
    if (is_locked(position())) {
        settle({Ending::LockedPosition, std::nullopt});
    }
    return true;
}

bool Match::can_undo(int plies) const {
    if (outcome() || plies > std::ssize(game().moves())) {
        return false;
    }
    return terms().mode == Mode::TwoPlayer ? plies == 1 || plies == 2 : plies == (awaits_computer() ? 1 : 2);
}

bool Match::undo(int plies) {
    if (!can_undo(plies)) {
        return false;
    }
    for (int ply = 0; ply < plies; ++ply) {
        state_.game.undo();
    }
    if (terms().clocks) {
        state_.turns.resize(game().moves().size());
        state_.turns.emplace_back();
    }
    state_.assisted = true;
    return true;
}

bool Match::resign() {
    return settle(resignation());
}

Outcome Match::resignation() const {
    const Color other = opposite(resigning_side());
    return {Ending::Resignation, could_mate(position().board(), other) ? std::optional(other) : std::nullopt};
}

bool Match::concede() {
    if (!awaits_computer()) {
        return false;
    }
    note_opponent(terms().opponent);
    return settle({Ending::Resignation, terms().player});
}

bool Match::agree_draw() {
    return settle({Ending::Agreement, std::nullopt});
}

void Match::set_opponent(Opponent opponent) {
    if (terms().clocks && awaits_computer()) {
        state_.turns.back() = {};
    }
    state_.terms.opponent = std::move(opponent);
}

void Match::inherit(const Help& other) {
    state_.assisted = state_.assisted || other.assisted;
    if (other.weakest) {
        note_opponent(*other.weakest);
    }
}

void Match::add_time(std::chrono::milliseconds time) {
    if (outcome()) {
        return;
    }
    state_.time_played += time;
    if (const auto left = time_left(position().side_to_move()); left && !game().moves().empty()) {
        state_.turns.back() += std::min(time, *left);
    }
}

void Match::note_opponent(const Opponent& opponent) {
    state_.weakest = weaker_of(state_.weakest.value_or(opponent), opponent);
}

bool Match::settle(Outcome result) {
    if (outcome()) {
        return false;
    }
    state_.settled = result;
    return true;
}

}  // namespace parlor::chess
