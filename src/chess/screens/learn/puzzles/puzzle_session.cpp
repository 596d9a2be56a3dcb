#include "chess/screens/learn/puzzles/puzzle_session.hpp"

#include <algorithm>

#include "chess/learn/puzzles/puzzle_set.hpp"

namespace parlor::chess::learn {

int PuzzleSession::wanted_rating() const {
    constexpr int contest_start = 550;
    constexpr int contest_step = 50;
    // About two in three are then solved.
    constexpr int ease = 100;
    return is_contest() ? contest_start + contest_step * solved() : learning_.rating() - ease;
}

Game PuzzleSession::draw() {
    recorded_ = false;
    rating_change_ = 0;
    if (run_.mode == PuzzleRun::Mode::Daily) {
        puzzle_ = daily_puzzle(learning_.built_in_puzzles(), learning_.today());
        return line_of(puzzle_).value();
    }
    // A contest must get harder, so there one that was tried before is better than one of another rating.
    const auto staleness = [this](const Puzzle& puzzle) {
        constexpr int far = 150;
        const bool tried = learning_.record().attempts().contains(puzzle.id);
        const bool unfit = is_contest() && std::abs(puzzle.rating - wanted_rating()) > far;
        return (drawn_.contains(puzzle.id) ? 4 : 0) + (unfit ? 2 : 0) + (tried ? 1 : 0);
    };
    const PuzzleWish wish{wanted_rating(), run_.theme, staleness};
    Random& random = learning_.chess().seeds();
    puzzle_ = *pick_puzzle(learning_.puzzles(), wish, random);
    // Only an altered backup can bring in one that cannot be played.
    if (const auto line = line_of(puzzle_); !line || line->moves().size() % 2 != 0) {
        puzzle_ = *pick_puzzle(learning_.built_in_puzzles(), wish, random);
    }
    drawn_.insert(puzzle_.id);
    return line_of(puzzle_).value();
}

bool PuzzleSession::record(bool solved) {
    if (std::exchange(recorded_, true)) {
        return false;
    }
    outcomes_.push_back({puzzle_, solved});
    const int before = learning_.rating();
    learning_.note_attempt(puzzle_, solved, !is_contest());
    rating_change_ = learning_.rating() - before;
    if (is_contest()) {
        learning_.note_feat(contest_feat(), this->solved());
    } else if (run_.mode == PuzzleRun::Mode::Daily) {
        learning_.note_feat(daily_feat);
    }
    return true;
}

int PuzzleSession::solved() const {
    return static_cast<int>(std::ranges::count(outcomes_, true, &Outcome::solved));
}

bool PuzzleSession::is_spent() const {
    return run_.mode == PuzzleRun::Mode::Daily || run_.count == std::ssize(outcomes_) ||
           (run_.mode == PuzzleRun::Mode::Streak && solved() < std::ssize(outcomes_));
}

}  // namespace parlor::chess::learn
