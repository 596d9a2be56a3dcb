#include "chess/ui/table.hpp"

namespace parlor::chess {

Table::Table(storage::Store& store, Random seeds)
    : opponents_(store), match_(seeds, opponents_), setup_(store, opponents_, match_), adviser_(match_) {
    connect(&match_, &LiveMatch::changed, this, [this] {
        board_.show(match_.value().game());
        moves_.show(match_.value().game());
        hand_over_turn();
    });
    connect(&computer_, &ComputerSeat::engineFailed, this, &Table::engineFailed);
    connect(&computer_, &ComputerSeat::busyChanged, this, &Table::thinkingChanged);
    connect(&timer_, &PlayTimer::passed, &match_, &LiveMatch::addTime);
    connect(&match_, &LiveMatch::aboutToMove, &timer_, &PlayTimer::catch_up);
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
    timer_.catch_up();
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
    if (active_) {
        computer_.attend();
    } else {
        computer_.leave();
    }
}

}  // namespace parlor::chess
