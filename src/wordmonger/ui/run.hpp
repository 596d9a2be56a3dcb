#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include "wordmonger/play/replay.hpp"
#include "wordmonger/ui/readouts.hpp"
#include "wordmonger/ui/run_events.hpp"
#include "wordmonger/ui/tile_model.hpp"

namespace parlor::wordmonger {

/// A run on screen: gives a `Session` its clock, and publishes what there is to draw.
class Run : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Started by the game")
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged)
    Q_PROPERTY(parlor::wordmonger::TileModel* tiles READ tiles CONSTANT)
    Q_PROPERTY(parlor::wordmonger::RunEvents* events READ events CONSTANT)
    Q_PROPERTY(QVariantList gems READ gems NOTIFY gemsChanged)
    Q_PROPERTY(parlor::wordmonger::Tally tally MEMBER tally_ NOTIFY tallyChanged)
    Q_PROPERTY(parlor::wordmonger::Readouts readouts MEMBER readouts_ NOTIFY readoutsChanged)
    Q_PROPERTY(parlor::wordmonger::Draft draft MEMBER draft_ NOTIFY draftChanged)
    Q_PROPERTY(parlor::wordmonger::Tally lastLevel MEMBER last_level_ NOTIFY phaseChanged)
    Q_PROPERTY(Ending lastEnding MEMBER last_ending_ NOTIFY phaseChanged)
    Q_PROPERTY(parlor::wordmonger::Hint hint MEMBER hint_ NOTIFY hintChanged)
    Q_PROPERTY(double birdPlace MEMBER bird_place_ NOTIFY birdPlaceChanged)
    Q_PROPERTY(Topic lesson READ lesson NOTIFY lessonChanged)
    Q_PROPERTY(QPoint lessonFrom READ lessonFrom NOTIFY lessonChanged)
    Q_PROPERTY(QPoint lessonTo READ lessonTo NOTIFY lessonChanged)
    Q_PROPERTY(bool watched READ watched CONSTANT)
    Q_PROPERTY(int speed MEMBER speed_ NOTIFY speedChanged)

public:
    /// Time passes only while playing.
    enum Phase { Paused, Playing, BetweenLevels, Over };
    Q_ENUM(Phase)

    enum Ending { Cleared, NoWords, RushOver, Chosen };
    Q_ENUM(Ending)

    /// In the order of `Lesson::Topic`.
    enum Topic { Swap, Word, Slide, Defuse, Farewell, NoLesson };
    Q_ENUM(Topic)

    /// Starts paused. With a playhead it plays itself, straight through the levels, and ignores the player.
    explicit Run(Session session, std::optional<Playhead> playhead = std::nullopt);
    ~Run() override;

    Q_INVOKABLE void play();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void leaveTutorial();
    /// Only a relaxed run answers these two.
    Q_INVOKABLE void askHint();
    Q_INVOKABLE void endLevel();
    /// A screen reader's press on a tile.
    Q_INVOKABLE void tap(QPoint cell) { handle(Tap{{cell.x(), cell.y()}}); }

    void handle(const Input& input);
    /// Lets `ticks` pass at once, as if they had been waited for.
    void skip(int ticks);

    const Session& session() const { return session_; }
    /// Whether a watched run is going faster than it was played.
    bool hurried() const { return speed_ > 1; }
    bool watched() const { return playhead_.has_value(); }
    Phase phase() const { return phase_; }
    TileModel* tiles() { return &tiles_; }
    RunEvents* events() { return &events_; }
    /// Each has a `cell` and a `multiplier`.
    QVariantList gems() const;
    Topic lesson() const { return lesson_ ? static_cast<Topic>(lesson_->topic) : NoLesson; }
    QPoint lessonFrom() const { return point_of(lesson_.value_or(Lesson{}).from); }
    QPoint lessonTo() const { return point_of(lesson_.value_or(Lesson{}).to); }

signals:
    void birdPlaceChanged();
    void lessonChanged();
    void hintChanged();
    void speedChanged();
    void phaseChanged();
    void gemsChanged();
    void tallyChanged();
    void readoutsChanged();
    void draftChanged();
    /// The state is worth saving: after each command, every few seconds, and when time stops.
    void checkpoint();
    void happened(const parlor::wordmonger::Happenings& happenings);

private:
    bool takes_input() const { return phase_ == Playing && !watched(); }
    bool at_rest() const;
    void pass_time();
    void play_back(Playhead& playhead, int ticks);
    void take(const Happenings& happenings);
    void publish(TileModel::Motion motion);
    void enter(Phase phase);

    Session session_;
    std::optional<Playhead> playhead_;
    /// How many ticks of a watched run pass in the time of one.
    int speed_ = 1;
    Phase phase_ = Paused;
    QTimer ticker_;
    QElapsedTimer stopwatch_;
    int checkpoint_tick_ = 0;

    TileModel tiles_;
    RunEvents events_;
    std::array<int, cell_count> multipliers_{};
    Tally tally_;
    Readouts readouts_;
    Draft draft_;
    std::optional<Offer> hinted_;
    Hint hint_;
    /// In cells from the left edge; negative without a bird.
    double bird_place_ = -1;
    std::optional<Lesson> lesson_;
    Tally last_level_;
    Ending last_ending_ = Cleared;
};

}  // namespace parlor::wordmonger
