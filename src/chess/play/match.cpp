#include "chess/play/match.hpp"

#include <algorithm>
#include <iterator>

#include "base/random.hpp"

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

Level weaker_of(Level a, Level b) {
    return std::ranges::find(opponent_levels, a) < std::ranges::find(opponent_levels, b) ? a : b;
}

}  // namespace

std::optional<Outcome> Match::outcome() const {
    if (const auto ending = ending_of(game().status())) {
        return Outcome{*ending, game().winner()};
    }
    return state_.settled;
}

SearchRequest Match::search_request() const {
    return {position(), game().history(), {}, Random::stream(state_.seed, game().moves().size()).next()};
}

bool Match::play(Move move) {
    const bool by_computer = awaits_computer();
    if (outcome() || !state_.game.play(move)) {
        return false;
    }
    if (by_computer) {
        state_.lowest_level = weaker_of(lowest_level(), terms().level);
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
    state_.assisted = true;
    return true;
}

bool Match::resign() {
    const Color loser = terms().mode == Mode::SinglePlayer ? terms().player : position().side_to_move();
    return settle({Ending::Resignation, opposite(loser)});
}

bool Match::agree_draw() {
    return settle({Ending::Agreement, std::nullopt});
}

void Match::inherit(const Help& other) {
    state_.assisted = state_.assisted || other.assisted;
    if (other.lowest_level) {
        state_.lowest_level =
            weaker_of(state_.lowest_level.value_or(*other.lowest_level), *other.lowest_level);
    }
}

bool Match::settle(Outcome result) {
    if (outcome()) {
        return false;
    }
    state_.settled = result;
    return true;
}

}  // namespace parlor::chess
