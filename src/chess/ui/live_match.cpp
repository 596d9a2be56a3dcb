#include "chess/ui/live_match.hpp"

#include <vector>

#include <QRandomGenerator>

#include "chess/engine/book.hpp"
#include "chess/notation/move_reader.hpp"
#include "chess/play/starts.hpp"
#include "chess/ui/move_events.hpp"

namespace parlor::chess {

LiveMatch::LiveMatch(Random seeds, const Opponents& opponents) : seeds_(seeds), opponents_(opponents) {
    connect(this, &LiveMatch::changed, this, &LiveMatch::clocksChanged);
}

void LiveMatch::start(const Terms& terms, Variant variant) {
    start(terms, draw_start(variant, seeds_));
}

void LiveMatch::start(const Terms& terms, const Position& from) {
    // The id does not come from the seeds, which `--seed` makes the same in every run.
    resume(Match({.id = QRandomGenerator::system()->generate64(),
                  .seed = seeds_.next(),
                  .terms = terms,
                  .game = Game(from)}));
}

void LiveMatch::resume(const Match& match) {
    match_ = match;
    draw_offered_ = false;
    emit changed();
    emit secondsPlayedChanged();
    report(Chess::Started);
}

void LiveMatch::restart() {
    restart_with(match_.terms().clocks, match_.position().variant());
}

void LiveMatch::restart_with(const std::optional<TimeControl>& clocks, Variant variant) {
    Terms terms = match_.terms();
    terms.clocks = clocks;
    if (std::holds_alternative<Matched>(terms.opponent)) {
        terms.opponent = opponents_.matched();
    }
    const Position& from = match_.game().start();
    start(terms, variant == from.variant() && !is_start(from) ? from : draw_start(variant, seeds_));
}

void LiveMatch::play(Move move) {
    emit aboutToMove();
    const Position before = match_.position();
    if (!match_.play(move)) {
        return;
    }
    emit changed();
    for (const Chess::Event event : events_of(before, move)) {
        emit happened(event, side_of(before.side_to_move()));
    }
    report_outcome();
}

Chess::Reading LiveMatch::playTyped(const QString& text) {
    if (!awaitsHuman()) {
        return Chess::NotYourTurn;
    }
    const auto move = read_move(match_.position(), text.trimmed().toStdString(), PieceType::Queen);
    if (!move) {
        const Chess::Reading reading = reading_of(move.error().kind);
        report(reading == Chess::ExposesKing ? Chess::RefusedForCheck : Chess::Refused);
        return reading;
    }
    play(*move);
    return Chess::Played;
}

void LiveMatch::undo(int plies) {
    if (match_.undo(plies)) {
        draw_offered_ = false;
        emit changed();
        report(Chess::Undone);
    }
}

void LiveMatch::change_opponent(const Opponent& opponent) {
    match_.set_opponent(opponent);
    emit changed();
}

void LiveMatch::offerDraw() {
    if (twoPlayer()) {
        answer_draw_offer(true);
    } else if (hears_draw_offers(match_)) {
        draw_offered_ = true;
        emit changed();
    } else {
        emit happened(Chess::DrawTooEarly, side_of(opposite(match_.terms().player)));
    }
}

void LiveMatch::answer_draw_offer(bool accepted) {
    draw_offered_ = false;
    if (!accepted) {
        emit changed();
        emit happened(Chess::DrawDeclined, side_of(opposite(match_.terms().player)));
    } else if (match_.agree_draw()) {
        emit changed();
        report_outcome();
    }
}

void LiveMatch::resign() {
    if (match_.resign()) {
        emit changed();
        report_outcome();
    }
}

void LiveMatch::noteHint() {
    match_.note_hint();
    report(Chess::Hinted);
}

void LiveMatch::addTime(std::chrono::milliseconds time) {
    if (over()) {
        return;
    }
    const Color side = match_.position().side_to_move();
    const int seconds_before = secondsPlayed();
    const bool was_low = match_.is_low_on_time(side);
    match_.add_time(time);
    if (secondsPlayed() != seconds_before) {
        emit secondsPlayedChanged();
    }
    if (timed()) {
        emit clocksChanged();
    }
    if (over()) {
        emit changed();
        report_outcome();
    } else if (awaitsHuman() && !was_low && match_.is_low_on_time(side)) {
        report(Chess::LowOnTime);
    }
}

QList<int> LiveMatch::millisecondsLeft() const {
    QList<int> left;
    for (const Color side : colors) {
        left.append(static_cast<int>(match_.time_left(side).value_or(std::chrono::milliseconds()).count()));
    }
    return left;
}

QList<bool> LiveMatch::lowOnTime() const {
    return {match_.is_low_on_time(Color::White), match_.is_low_on_time(Color::Black)};
}

Chess::Ending LiveMatch::ending() const {
    const auto outcome = match_.outcome();
    return outcome ? static_cast<Chess::Ending>(outcome->ending) : Chess::NoEnding;
}

Chess::Side LiveMatch::winner() const {
    const auto outcome = match_.outcome();
    return outcome ? side_of(outcome->winner) : Chess::NoSide;
}

QString LiveMatch::opening() const {
    return QString::fromUtf8(opening_name(match_.game()));
}

QString LiveMatch::openingFamily() const {
    return QString::fromUtf8(opening_family(opening_name(match_.game())));
}

int LiveMatch::secondsPlayed() const {
    return static_cast<int>(match_.state().time_played / std::chrono::seconds(1));
}

void LiveMatch::report_outcome() {
    if (over()) {
        emit happened(winner() == Chess::NoSide ? Chess::Drawn : Chess::Won, winner());
    }
}

}  // namespace parlor::chess
