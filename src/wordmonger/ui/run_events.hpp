#pragma once

#include <QObject>
#include <QPoint>
#include <QtQml/qqmlregistration.h>

#include "wordmonger/rules/event.hpp"

namespace parlor::wordmonger {

/// The rules' events as signals, for effects and explanations. Nothing depends on their being heard.
class RunEvents : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a run")

public:
    /// Something that the player is told in words.
    enum News {
        Scored,
        ScoredBonus,
        ScoredHattrick,
        Defused,
        NotAWord,
        TooShort,
        SlideNotInLine,
        SlideLocked,
        SelectionLost,
        BonusOffered,
        BonusLettersGone,
        BonusExpired,
        BombFromCommonWord,
        BombFromTimer,
        WatchOut,
        Fizzled,
        Exploded,
        Rush,
        LockFromShortWord,
        LockFromRefusals,
        Rocket,
        BirdComing,
        BirdScaredOff,
        Cracked,
        BrokeBySlide,
        BrokeByEgg,
        NoHint,
    };
    Q_ENUM(News)

    /// Something that is drawn at one cell.
    enum Effect { Refusal, Ignition, Smoke, Blast, Thaw, Freeze, Egg, Shatter, Fright };
    Q_ENUM(Effect)

    void report(const Events& events);

signals:
    /// `word` and `points` are those of the word concerned, if any, and `cell` is where a hazard struck.
    void told(int news, const QString& word = {}, int points = 0, QPoint cell = {-1, -1});
    void slid(QPoint from, QPoint to);
    void shown(int effect, QPoint cell);
    /// A played tile leaves for the score; `order` is its place in the word.
    void tileFlew(const QString& letter, int value, QPoint cell, int order);
    void rocketFlew(QPoint first, QPoint second);
    void wordScored(const QString& word, int points, QPointF middle);

private:
    void tell_of(News news, const PlacedTile& struck);

    void on(const WordAccepted& event);
    void on(const WordRefused& event);
    void on(const Slid& event);
    void on(const SlideRefused& event);
    void on(const BonusStarted& event);
    void on(const BonusEnded& event);
    void on(const BombLit& event);
    void on(const BombWarning& event);
    void on(const BombDefused& event);
    void on(const BombFizzled& event);
    void on(const BombExploded& event);
    void on(const LocksOpened& event);
    void on(const RushStarted& event);
    void on(const TileLocked& event);
    void on(const RocketFired& event);
    void on(const BirdArrived& event);
    void on(const BirdScared& event);
    void on(const EggLaid& event);
    void on(const TileCracked& event);
    void on(const TileBroke& event);
    /// The rest show through the tiles and the readouts.
    void on(const auto& /*event*/) {}
};

}  // namespace parlor::wordmonger
