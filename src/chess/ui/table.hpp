#pragma once

#include "chess/ui/adviser.hpp"
#include "chess/ui/board_input.hpp"
#include "chess/ui/board_model.hpp"
#include "chess/ui/computer_seat.hpp"
#include "chess/ui/live_match.hpp"
#include "chess/ui/match_setup.hpp"
#include "chess/ui/move_list_model.hpp"
#include "chess/ui/play_timer.hpp"

namespace parlor::chess {

/// Connects the parts of the game screen to the match, and gives the turn to the human or the computer.
class Table : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the ChessGame")
    Q_PROPERTY(parlor::chess::LiveMatch* match READ match CONSTANT)
    Q_PROPERTY(parlor::chess::MatchSetup* setup READ setup CONSTANT)
    Q_PROPERTY(parlor::chess::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(parlor::chess::BoardInput* input READ input CONSTANT)
    Q_PROPERTY(parlor::chess::Adviser* adviser READ adviser CONSTANT)
    Q_PROPERTY(QObject* moves READ moves CONSTANT)
    Q_PROPERTY(bool thinking READ thinking NOTIFY thinkingChanged)
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY activeChanged)

public:
    Table(storage::Store& store, Random seeds);

    LiveMatch* match() { return &match_; }
    MatchSetup* setup() { return &setup_; }
    BoardModel* board() { return &board_; }
    BoardInput* input() { return &input_; }
    Adviser* adviser() { return &adviser_; }
    QObject* moves() { return &moves_; }
    bool thinking() const { return computer_.busy(); }

    /// Whether the player is at the table. While not, nothing is searched for and no time passes.
    bool active() const { return active_; }
    void setActive(bool active);

    /// How soon a reply may be shown, for a player that needs no time to follow it.
    void set_least_reply_time(std::chrono::milliseconds time) { computer_.set_least_reply_time(time); }

signals:
    void thinkingChanged();
    void activeChanged();
    void engineFailed(const QString& engine, parlor::chess::Chess::Fault fault);

private:
    void connect_input();
    void hand_over_turn();

    bool active_ = false;
    Opponents opponents_;
    LiveMatch match_;
    MatchSetup setup_;
    BoardModel board_;
    BoardInput input_;
    MoveListModel moves_;
    PlayTimer timer_;
    Adviser adviser_;
    ComputerSeat computer_{match_, opponents_.shelf()};
};

}  // namespace parlor::chess
