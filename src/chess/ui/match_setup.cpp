#include "chess/ui/match_setup.hpp"

#include "chess/saves/usual_game.hpp"

namespace parlor::chess {
namespace {

Allowance allowance_of(int minutes, int increment) {
    return {std::chrono::minutes(minutes), std::chrono::seconds(increment)};
}

std::pair<int, int> minutes_and_increment(const Allowance& allowance) {
    return {std::chrono::ceil<std::chrono::minutes>(allowance.initial).count(), allowance.increment.count()};
}

}  // namespace

void MatchSetup::recallUsual() {
    UsualGame usual = load_usual_game(store_);
    const auto* engine = std::get_if<OutsideEngine>(&usual.terms.opponent);
    if (engine != nullptr && !opponents_.shelf().spec_of(engine->name)) {
        usual.terms.opponent = UsualGame{}.terms.opponent;
    }
    recall(usual.terms, usual.variant);
}

void MatchSetup::recallMatch() {
    recall(match_.value().terms(), match_.value().position().variant());
}

void MatchSetup::start() {
    const Terms terms{mode(), pick_opponent(), static_cast<Color>(player_), clocks()};
    save_usual_game(store_, {terms, variant()});
    match_.start(terms, variant());
}

void MatchSetup::start_from(const Position& position) {
    match_.start({mode(), two_player_ ? Terms{}.opponent : pick_opponent(), position.side_to_move()},
                 position);
}

void MatchSetup::reset() {
    match_.restart_with(clocks(), variant());
}

void MatchSetup::changeOpponent() {
    match_.change_opponent(pick_opponent());
}

void MatchSetup::recall(const Terms& terms, Variant start_variant) {
    two_player_ = terms.mode == Mode::TwoPlayer;
    level_ = level_of(terms.opponent);
    if (const auto* engine = std::get_if<OutsideEngine>(&terms.opponent)) {
        engine_ = engine_of(terms.opponent);
        engine_milliseconds_ = static_cast<int>(engine->move_time.count());
    }
    player_ = side_of(terms.player);
    chess960_ = start_variant == Variant::Chess960;
    const TimeControl control = terms.clocks.value_or(TimeControl{});
    std::tie(minutes_, increment_) = minutes_and_increment(control[index(terms.player)]);
    std::tie(other_minutes_, other_increment_) =
        minutes_and_increment(control[index(opposite(terms.player))]);
    uneven_ = control[0] != control[1];
    emit changed();
}

Opponent MatchSetup::pick_opponent() {
    if (level_ == Chess::MatchMe) {
        return opponents_.matched();
    }
    if (level_ != Chess::Engine) {
        return static_cast<Level>(level_);
    }
    opponents_.shelf().pick(engine_.toStdString());
    return OutsideEngine{engine_.toStdString(), std::chrono::milliseconds(engine_milliseconds_)};
}

std::optional<TimeControl> MatchSetup::clocks() const {
    if (minutes_ == 0) {
        return std::nullopt;
    }
    const Allowance own = allowance_of(minutes_, increment_);
    const Allowance other = uneven_ ? allowance_of(other_minutes_, other_increment_) : own;
    return player_ == Chess::White ? TimeControl{own, other} : TimeControl{other, own};
}

}  // namespace parlor::chess
