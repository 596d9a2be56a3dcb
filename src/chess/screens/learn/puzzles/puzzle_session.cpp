#include "chess/screens/learn/puzzles/puzzle_session.hpp"

#include <algorithm>

#include "chess/learn/puzzles/puzzle_set.hpp"
#include "chess/screens/learn/puzzles/puzzle_words.hpp"

namespace parlor::chess::learn {

int PuzzleSession::wanted_rating() const {
    constexpr int contest_start = 550;
    constexpr int contest_step = 50;
    // About two in three are then solved.
    constexpr int ease = 100;
    return is_contest() ? contest_start + contest_step * solved() : learning_.rating() - ease;
}

int PuzzleSession::penalty_of(const Puzzle& puzzle) const {
    constexpr int drawn_now = 20'000;
    constexpr int tried_before = 10'000;
    // A contest must get harder, so there one that was tried before is better than one far from the rating.
    constexpr int tried_before_a_contest = 150;
    // The easiest puzzles are much alike, and a beginner should meet more than one idea.
    constexpr int recent_theme = 300;
    // A fork that mates teaches the mate.
    constexpr int mate_for_a_tactic = 800;
    constexpr std::size_t recent_puzzles = 2;
    if (drawn_.contains(puzzle.id)) {
        return drawn_now;
    }
    const auto recent = std::span(outcomes_).last(std::min(outcomes_.size(), recent_puzzles));
    const bool repeats = run_.theme.empty() && std::ranges::any_of(recent, [&](const Outcome& outcome) {
                             return outcome.theme != nullptr && puzzle.has_theme(outcome.theme->id);
                         });
    const bool wants_no_mate =
        !run_.theme.empty() && !run_.theme.ends_with("Mate") && !run_.theme.starts_with("mate");
    const int tried = is_contest() ? tried_before_a_contest : tried_before;
    return (learning_.record().attempts().contains(puzzle.id) ? tried : 0) + (repeats ? recent_theme : 0) +
           (wants_no_mate && puzzle.has_theme("mate") ? mate_for_a_tactic : 0);
}

Game PuzzleSession::draw() {
    recorded_ = false;
    rating_change_ = 0;
    if (run_.mode == PuzzleRun::Mode::Daily) {
        puzzle_ = daily_puzzle(learning_.built_in_puzzles(), learning_.today());
        return line_of(puzzle_).value();
    }
    const auto penalty = [this](const Puzzle& puzzle) { return penalty_of(puzzle); };
    const PuzzleWish wish{wanted_rating(), run_.theme, penalty};
    Random& random = learning_.chess().seeds();
    puzzle_ = *pick_puzzle(learning_.puzzles(), wish, random);
    // Only an altered backup can bring in one that cannot be played.
    if (const auto line = line_of(puzzle_); !line || line->moves().size() % 2 != 0) {
        puzzle_ = *pick_puzzle(learning_.built_in_puzzles(), {wish.rating, {}, penalty}, random);
    }
    drawn_.insert(puzzle_.id);
    return line_of(puzzle_).value();
}

bool PuzzleSession::record(bool solved) {
    if (std::exchange(recorded_, true)) {
        return false;
    }
    outcomes_.push_back({puzzle_, solved, main_theme(puzzle_)});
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
