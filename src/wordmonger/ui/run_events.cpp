#include "wordmonger/ui/run_events.hpp"

#include <algorithm>

#include "wordmonger/ui/readouts.hpp"

namespace parlor::wordmonger {

void RunEvents::report(const Events& events) {
    for (const Event& event : events) {
        std::visit([this](const auto& happened) { on(happened); }, event);
    }
}

void RunEvents::tell_of(News news, const PlacedTile& struck) {
    emit told(news, capital(struck.tile.letter), 0, point_of(struck.cell));
}

void RunEvents::on(const WordAccepted& event) {
    int order = 0;
    bool defused = false;
    for (const auto& [tile, cell] : event.tiles) {
        defused = defused || tile.condition == Condition::Bomb;
        emit tileFlew(capital(tile.letter), letter_value(tile.letter), point_of(cell), order++);
    }
    const QString word = QString::fromStdString(event.word);
    const QPointF ends = point_of(event.tiles.front().cell + event.tiles.back().cell);
    emit wordScored(word, event.score.points, ends / 2);
    const News plain = defused ? Defused : Scored;
    emit told(event.score.bonus ? ScoredBonus : (event.score.hattrick ? ScoredHattrick : plain), word,
              event.score.points);
}

void RunEvents::on(const WordRefused& event) {
    for (const Cell cell : event.cells) {
        emit shown(Refusal, point_of(cell));
    }
    emit told(event.reason == WordRefusal::TooShort ? TooShort : NotAWord,
              QString::fromStdString(event.word));
}

void RunEvents::on(const Slid& event) {
    emit slid(point_of(event.moves.front().from), point_of(event.moves.front().to));
}

void RunEvents::on(const SlideRefused& event) {
    const bool locked = event.reason == SlideRefusal::Locked;
    for (const Cell cell : locked ? event.locks : std::vector{event.from, event.to}) {
        if (cell.on_board()) {
            emit shown(Refusal, point_of(cell));
        }
    }
    if (event.reason != SlideRefusal::NothingToMove) {
        emit told(locked ? SlideLocked : SlideNotInLine);
    }
}

void RunEvents::on(const BonusStarted& event) {
    emit told(BonusOffered, QString::fromStdString(event.word));
}

void RunEvents::on(const BonusEnded& event) {
    if (event.reason == BonusEnd::LettersGone || event.reason == BonusEnd::Expired) {
        emit told(event.reason == BonusEnd::Expired ? BonusExpired : BonusLettersGone,
                  QString::fromStdString(event.word));
    }
}

void RunEvents::on(const BombLit& event) {
    emit shown(Ignition, point_of(event.bomb.cell));
    tell_of(event.cause == BombCause::CommonWord ? BombFromCommonWord : BombFromTimer, event.bomb);
}

void RunEvents::on(const BombWarning& event) {
    emit shown(Ignition, point_of(event.bomb.cell));
    tell_of(WatchOut, event.bomb);
}

void RunEvents::on(const BombDefused& event) {
    emit shown(Smoke, point_of(event.bomb.cell));
}

void RunEvents::on(const BombFizzled& event) {
    emit shown(Smoke, point_of(event.bomb.cell));
    emit told(Fizzled);
}

void RunEvents::on(const BombExploded& event) {
    emit shown(Blast, point_of(event.bomb.cell));
    emit told(Exploded);
}

void RunEvents::on(const LocksOpened& event) {
    for (const PlacedTile& opened : event.tiles) {
        emit shown(Thaw, point_of(opened.cell));
    }
}

void RunEvents::on(const TileLocked& event) {
    emit shown(Freeze, point_of(event.tile.cell));
    tell_of(event.cause == LockCause::ShortWord ? LockFromShortWord : LockFromRefusals, event.tile);
}

void RunEvents::on(const RocketFired& event) {
    emit told(Rocket);
    emit rocketFlew(point_of(event.moves.front().from), point_of(event.moves.front().to));
}

void RunEvents::on(const BirdArrived& /*event*/) {
    emit told(BirdComing);
}

void RunEvents::on(const BirdScared& event) {
    emit shown(Fright, point_of(event.cell));
    emit told(BirdScaredOff);
}

void RunEvents::on(const EggLaid& event) {
    emit shown(Egg, point_of(event.target.cell));
}

void RunEvents::on(const TileCracked& event) {
    tell_of(Cracked, event.tile);
}

void RunEvents::on(const TileBroke& event) {
    emit shown(Shatter, point_of(event.tile.cell));
    tell_of(event.cause == BreakCause::Slid ? BrokeBySlide : BrokeByEgg, event.tile);
}

void RunEvents::on(const RushStarted& /*event*/) {
    emit told(Rush);
}

}  // namespace parlor::wordmonger
