#include "chess/ui/table.hpp"

namespace parlor::chess {
namespace {

/// A quicker reply would be hard to follow.
constexpr std::chrono::milliseconds least_reply_time{400};

}  // namespace

Table::Table(Random seeds) : match_(seeds), adviser_(match_), computer_(least_reply_time) {
    connect(&match_, &LiveMatch::changed, this, [this] {
        board_.show(match_.value().game());
        moves_.show(match_.value().game());
        hand_over_turn();
    });
    connect(&computer_, &BackgroundSearch::found, &match_, &LiveMatch::play);
    connect(&computer_, &BackgroundSearch::busyChanged, this, &Table::thinkingChanged);
    connect(&timer_, &PlayTimer::passed, &match_, &LiveMatch::addTime);
    connect_input();
}

void Table::connect_input() {
    connect(&input_, &BoardInput::moveChosen, &match_, &LiveMatch::play);
    connect(&input_, &BoardInput::pieceSelected, this, [this] { match_.report(Chess::PieceSelected); });
    connect(&input_, &BoardInput::refused, this,
            [this](bool for_check) { match_.report(for_check ? Chess::RefusedForCheck : Chess::Refused); });
    connect(&match_, &LiveMatch::happened, this, [this](Chess::Event event) {
        if (event == Chess::Started) {
            input_.placeCursor(match_.player() == Chess::White ? Square::E2 : Square::E7);
        }
    });
}

void Table::setActive(bool active) {
    if (active_ == active) {
        return;
    }
    active_ = active;
    if (adviser_.busy()) {
        adviser_.withdraw();
    }
    hand_over_turn();
    emit activeChanged();
}

void Table::hand_over_turn() {
    const Match& now = match_.value();
    input_.offer(active_ && now.awaits_human() ? std::optional(now.position()) : std::nullopt);
    timer_.setRunning(active_ && !now.outcome());
    if (active_ && now.awaits_computer()) {
        computer_.start(now, now.terms().level);
    } else {
        computer_.cancel();
    }
}

}  // namespace parlor::chess
