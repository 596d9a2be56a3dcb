#include "chess/ui/coach.hpp"

#include <algorithm>

#include "chess/play/match_pgn.hpp"
#include "chess/ui/cue_table.hpp"
#include "chess/ui/local_time.hpp"

namespace parlor::chess {
namespace {

/// Lets the piece be heard to land first.
constexpr std::chrono::milliseconds verdict_delay{260};

}  // namespace

Coach::Coach(const Services& services, const LiveMatch& match)
    : store_(services.store), now_(services.now), match_(match) {
    connect(&match_, &LiveMatch::happened, this, [this](Chess::Event event) {
        if (event == Chess::Won || event == Chess::Drawn) {
            remember_game(store_, match_.value(), now());
        }
    });
    connect(&review_, &GameReview::matchReviewed, &shelf_, &PuzzleShelf::mine);
    connect(&miner_, &PuzzleMiner::mined, this, [this] { table_.extend(shelf_.due_puzzles()); });
    connect_sounds(services.sound);
}

void Coach::connect_sounds(Sound& sound) {
    connect(&review_, &GameReview::finished, this, [&sound] { sound.play(recipe(Cue::ReviewReady)); });
    connect(&table_, &PuzzleTable::happened, this, [&sound](Chess::Event event) {
        for (const auto& [cue, delay_ms] : cues_for(event, false)) {
            // A puzzle's board has no jails.
            if (cue != Cue::JailClosing) {
                sound.play(recipe(cue), std::chrono::milliseconds(delay_ms));
            }
        }
    });
    connect(&table_, &PuzzleTable::reached, this, [&sound](PuzzleTable::Stage stage) {
        if (stage == PuzzleTable::Solved || stage == PuzzleTable::Missed) {
            sound.play(recipe(stage == PuzzleTable::Solved ? Cue::Solved : Cue::Missed), verdict_delay);
        }
    });
}

Timestamp Coach::now() const {
    return Timestamp(std::chrono::seconds(std::max<qint64>(0, now_().toSecsSinceEpoch())));
}

void Coach::takeRecent(int row) {
    const auto& [match, time] = recent_.games().at(row);
    take(match, time.value_or(now()));
}

void Coach::take(const Match& match, Timestamp time) {
    const QDate date = local_time_of(time).date();
    review_.load(pgn_of(match, std::chrono::year(date.year()) / date.month() / date.day()), match);
}

void Coach::practiseDue() {
    shelf_.refresh();
    miner_.start();
    table_.deal(shelf_.due_puzzles());
}

void Coach::practiseReviewed(Chess::Side side) {
    table_.deal(shelf_.add(review_.puzzles(static_cast<Color>(side))));
}

void Coach::stopPractising() {
    miner_.cancel();
    table_.interrupt();
}

}  // namespace parlor::chess
