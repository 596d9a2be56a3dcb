#pragma once

#include "base/random.hpp"
#include "chess/play/draw_offer.hpp"
#include "chess/play/match.hpp"
#include "chess/ui/chess.hpp"
#include "chess/ui/opponents.hpp"

namespace parlor::chess {

/// The match on the table: its state for QML, the commands that change it, and the events that follow.
class LiveMatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Table")
    Q_PROPERTY(bool twoPlayer READ twoPlayer NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Level level READ level NOTIFY changed)
    Q_PROPERTY(QString engine READ engine NOTIFY changed)
    Q_PROPERTY(bool chess960 READ chess960 NOTIFY changed)
    Q_PROPERTY(bool timed READ timed NOTIFY changed)
    // Each of these two is indexed by `Chess::Side`.
    Q_PROPERTY(QList<int> millisecondsLeft READ millisecondsLeft NOTIFY clocksChanged)
    Q_PROPERTY(QList<bool> lowOnTime READ lowOnTime NOTIFY clocksChanged)
    Q_PROPERTY(parlor::chess::Chess::Side player READ player NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Side turn READ turn NOTIFY changed)
    Q_PROPERTY(bool awaitsHuman READ awaitsHuman NOTIFY changed)
    Q_PROPERTY(bool over READ over NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Ending ending READ ending NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Side winner READ winner NOTIFY changed)
    Q_PROPERTY(int movesPlayed READ movesPlayed NOTIFY changed)
    Q_PROPERTY(QString opening READ opening NOTIFY changed)
    Q_PROPERTY(QString openingFamily READ openingFamily NOTIFY changed)
    Q_PROPERTY(bool canUndoOne READ canUndoOne NOTIFY changed)
    Q_PROPERTY(bool canUndoTwo READ canUndoTwo NOTIFY changed)
    Q_PROPERTY(int secondsPlayed READ secondsPlayed NOTIFY secondsPlayedChanged)
    Q_PROPERTY(int movesBeforeDrawOffers READ movesBeforeDrawOffers CONSTANT)

public:
    LiveMatch(Random seeds, const Opponents& opponents);

    const Match& value() const { return match_; }

    void start(const Terms& terms, Variant variant = Variant::Standard);
    void start(const Terms& terms, const Position& from);
    /// As `restart`, but for the clocks and the variant.
    void restart_with(const std::optional<TimeControl>& clocks, Variant variant);
    void resume(const Match& match);
    void play(Move move);
    void change_opponent(const Opponent& opponent);
    /// Whether the computer has yet to `answer_draw_offer`.
    bool draw_offered() const { return draw_offered_; }
    void answer_draw_offer(bool accepted);
    void noteHint();
    void addTime(std::chrono::milliseconds time);
    /// Reports an event of the side to move.
    void report(Chess::Event event) { emit happened(event, turn()); }

    Q_INVOKABLE parlor::chess::Chess::Reading playTyped(const QString& text);
    Q_INVOKABLE void undo(int plies);
    /// Starts a new match on the same terms. Chess960 gets a new array, and Match me its new strength.
    Q_INVOKABLE void restart();
    Q_INVOKABLE void offerDraw();
    Q_INVOKABLE void resign();

    bool twoPlayer() const { return match_.terms().mode == Mode::TwoPlayer; }
    Chess::Level level() const { return level_of(match_.terms().opponent); }
    QString engine() const { return engine_of(match_.terms().opponent); }
    bool chess960() const { return match_.position().variant() == Variant::Chess960; }
    bool timed() const { return match_.terms().clocks.has_value(); }
    QList<int> millisecondsLeft() const;
    QList<bool> lowOnTime() const;
    Chess::Side player() const { return side_of(match_.terms().player); }
    Chess::Side turn() const { return side_of(match_.position().side_to_move()); }
    bool awaitsHuman() const { return match_.awaits_human(); }
    bool over() const { return match_.outcome().has_value(); }
    Chess::Ending ending() const;
    Chess::Side winner() const;
    int movesPlayed() const { return static_cast<int>(match_.game().moves().size() + 1) / 2; }
    /// Such as "Sicilian Defence: Najdorf Variation", or empty.
    QString opening() const;
    QString openingFamily() const;
    bool canUndoOne() const { return match_.can_undo(1); }
    bool canUndoTwo() const { return match_.can_undo(2); }
    int secondsPlayed() const;
    static int movesBeforeDrawOffers() { return moves_before_draw_offers; }

signals:
    /// The position, the terms or the outcome changed, and whatever was being searched for is out of date.
    void changed();
    void secondsPlayedChanged();
    void clocksChanged();
    /// The last chance to add time to the turn that is ending.
    void aboutToMove();
    /// Comes after the change that it tells of.
    void happened(parlor::chess::Chess::Event event, parlor::chess::Chess::Side side);

private:
    void report_outcome();

    Random seeds_;
    const Opponents& opponents_;
    Match match_;
    bool draw_offered_ = false;
};

}  // namespace parlor::chess
