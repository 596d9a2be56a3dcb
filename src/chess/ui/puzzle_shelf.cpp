#include "chess/ui/puzzle_shelf.hpp"

#include <algorithm>
#include <limits>

#include "chess/saves/recent_games.hpp"

namespace parlor::chess {

PuzzleShelf::PuzzleShelf(storage::Store& store, std::function<Timestamp()> now)
    : store_(store), now_(std::move(now)) {
    minute_.setInterval(std::chrono::minutes(1));
    connect(&minute_, &QTimer::timeout, this, &PuzzleShelf::changed);
}

void PuzzleShelf::refresh() {
    puzzles_ = coach::load_puzzles(store_);
    minute_.start();
    emit changed();
}

std::vector<coach::Puzzle> PuzzleShelf::add(std::vector<coach::Puzzle> puzzles) {
    coach::add_puzzles(store_, puzzles, now_());
    refresh();
    for (coach::Puzzle& puzzle : puzzles) {
        if (const coach::Puzzle* kept = kept_as(puzzle)) {
            puzzle.schedule = kept->schedule;
        }
    }
    return puzzles;
}

void PuzzleShelf::mine(const Match& match, const coach::Review& review) {
    coach::mine_match(store_, match, review, now_());
    release_match(store_, match.state().id);
    refresh();
}

coach::Schedule PuzzleShelf::record(const coach::Puzzle& puzzle, bool solved) {
    const coach::Schedule schedule = coach::record_attempt(store_, puzzle, solved, now_());
    // Reading every puzzle again would hold up the answer.
    if (coach::Puzzle* kept = kept_as(puzzle)) {
        kept->schedule = schedule;
        puzzles_.sort();
    }
    emit changed();
    return schedule;
}

coach::Puzzle* PuzzleShelf::kept_as(const coach::Puzzle& puzzle) {
    const auto kept = std::ranges::find(puzzles_.readable, puzzle.position.key(),
                                        [](const coach::Puzzle& other) { return other.position.key(); });
    return kept == puzzles_.readable.end() ? nullptr : &*kept;
}

int PuzzleShelf::minutes_until(Timestamp time) const {
    const std::int64_t minutes = std::chrono::ceil<std::chrono::minutes>(time - now_()).count();
    return static_cast<int>(std::clamp<std::int64_t>(minutes, 0, std::numeric_limits<int>::max()));
}

int PuzzleShelf::minutesToNext() const {
    const auto next = puzzles_.next_due();
    return next ? minutes_until(*next) : -1;
}

}  // namespace parlor::chess
