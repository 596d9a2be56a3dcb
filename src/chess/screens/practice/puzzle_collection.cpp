#include "chess/screens/practice/puzzle_collection.hpp"

#include <algorithm>

namespace parlor::chess {

std::vector<coach::Puzzle> PuzzleCollection::add(std::vector<coach::Puzzle> puzzles) {
    coach::add_puzzles(context_.store, puzzles, context_.host.now());
    reload();
    for (coach::Puzzle& puzzle : puzzles) {
        if (const coach::Puzzle* stored = stored_copy(puzzle)) {
            puzzle.schedule = stored->schedule;
        }
    }
    return puzzles;
}

coach::Schedule PuzzleCollection::record(const coach::Puzzle& puzzle, bool solved) {
    const coach::Schedule schedule =
        coach::record_attempt(context_.store, puzzle, solved, context_.host.now());
    // Reading every puzzle again would hold up the answer.
    if (coach::Puzzle* stored = stored_copy(puzzle)) {
        stored->schedule = schedule;
        puzzles_.sort();
    }
    return schedule;
}

int PuzzleCollection::due_count() const {
    const Timestamp now = context_.host.now();
    return static_cast<int>(std::ranges::count_if(
        puzzles_.readable, [now](const coach::Puzzle& puzzle) { return puzzle.schedule.is_due(now); }));
}

coach::Puzzle* PuzzleCollection::stored_copy(const coach::Puzzle& puzzle) {
    const auto stored = std::ranges::find(puzzles_.readable, puzzle.position.key(),
                                          [](const coach::Puzzle& other) { return other.position.key(); });
    return stored == puzzles_.readable.end() ? nullptr : &*stored;
}

}  // namespace parlor::chess
