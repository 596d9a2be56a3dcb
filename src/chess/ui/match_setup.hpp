#pragma once

#include "chess/ui/live_match.hpp"
#include "chess/ui/opponents.hpp"

namespace parlor::chess {

/// Terms while the player is choosing them. A screen recalls some, edits them, and then acts on them.
class MatchSetup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Table")
    Q_PROPERTY(parlor::chess::Opponents* opponents READ opponents CONSTANT)
    Q_PROPERTY(bool twoPlayer MEMBER two_player_ NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Level level MEMBER level_ NOTIFY changed)
    Q_PROPERTY(QString engine MEMBER engine_ NOTIFY changed)
    Q_PROPERTY(int engineMilliseconds MEMBER engine_milliseconds_ NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Side player MEMBER player_ NOTIFY changed)
    Q_PROPERTY(bool chess960 MEMBER chess960_ NOTIFY changed)
    // The player's clock, and the other side's if it is `uneven`. No minutes means no clocks.
    Q_PROPERTY(int minutes MEMBER minutes_ NOTIFY changed)
    Q_PROPERTY(int increment MEMBER increment_ NOTIFY changed)
    Q_PROPERTY(bool uneven MEMBER uneven_ NOTIFY changed)
    Q_PROPERTY(int otherMinutes MEMBER other_minutes_ NOTIFY changed)
    Q_PROPERTY(int otherIncrement MEMBER other_increment_ NOTIFY changed)

public:
    MatchSetup(storage::Store& store, Opponents& opponents, LiveMatch& match)
        : store_(store), opponents_(opponents), match_(match) {}

    Opponents* opponents() { return &opponents_; }

    /// Those of the last game that was set up against the computer.
    Q_INVOKABLE void recallUsual();
    /// Those of the match on the table.
    Q_INVOKABLE void recallMatch();

    /// Starts a match, and makes its terms the usual ones.
    Q_INVOKABLE void start();
    /// Starts a match without clocks from `position`, with the player on the side to move.
    void start_from(const Position& position);
    /// Starts the match on the table again, with these clocks and this variant.
    Q_INVOKABLE void reset();
    Q_INVOKABLE void changeOpponent();

signals:
    void changed();

private:
    void recall(const Terms& terms, Variant start_variant);
    /// The player has now picked any outside engine that this returns.
    Opponent pick_opponent();
    std::optional<TimeControl> clocks() const;
    Mode mode() const { return two_player_ ? Mode::TwoPlayer : Mode::SinglePlayer; }
    Variant variant() const { return chess960_ ? Variant::Chess960 : Variant::Standard; }

    storage::Store& store_;
    Opponents& opponents_;
    LiveMatch& match_;
    bool two_player_ = false;
    Chess::Level level_ = Chess::Beginner;
    QString engine_;
    int engine_milliseconds_ = static_cast<int>(OutsideEngine{}.move_time.count());
    Chess::Side player_ = Chess::White;
    bool chess960_ = false;
    int minutes_ = 0;
    int increment_ = 0;
    bool uneven_ = false;
    int other_minutes_ = 0;
    int other_increment_ = 0;
};

}  // namespace parlor::chess
