#pragma once

#include "base/random.hpp"
#include "chess/play/draw_offer.hpp"
#include "chess/play/match.hpp"
#include "chess/ui/chess.hpp"

namespace parlor::chess {

/// The match on the table: its state for QML, the commands that change it, and the events that follow.
class LiveMatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Table")
    Q_PROPERTY(bool twoPlayer READ twoPlayer NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Level level READ level NOTIFY changed)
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
    explicit LiveMatch(Random seeds) : seeds_(seeds) {}

    const Match& value() const { return match_; }

    void start(const Terms& terms, const Position& from = Position::initial());
    void resume(const Match& match);
    void play(Move move);
    void noteHint();
    void addTime(std::chrono::milliseconds time);
    /// Reports an event of the side to move.
    void report(Chess::Event event) { emit happened(event, turn()); }

    Q_INVOKABLE parlor::chess::Chess::Reading playTyped(const QString& text);
    Q_INVOKABLE void undo(int plies);
    /// Starts a new match on the same terms.
    Q_INVOKABLE void restart();
    Q_INVOKABLE void changeLevel(parlor::chess::Chess::Level level);
    Q_INVOKABLE void offerDraw();
    Q_INVOKABLE void resign();

    bool twoPlayer() const { return match_.terms().mode == Mode::TwoPlayer; }
    Chess::Level level() const { return static_cast<Chess::Level>(match_.terms().level); }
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
    /// Comes after the change that it tells of.
    void happened(parlor::chess::Chess::Event event, parlor::chess::Chess::Side side);

private:
    void report_outcome();

    Random seeds_;
    Match match_;
};

}  // namespace parlor::chess
