#include "chess/screens/practice/puzzle_round.hpp"

#include <unordered_set>
#include <utility>

#include "chess/screens/board/move_feedback.hpp"
#include "chess/screens/practice/answer_job.hpp"

namespace parlor::chess {

void PuzzleRound::start(std::vector<coach::Puzzle> puzzles) {
    puzzles_ = std::move(puzzles);
    place_ = 0;
    solved_ = 0;
    tried_ = 0;
    pose();
}

void PuzzleRound::try_again(coach::Puzzle puzzle) {
    counts_ = false;
    start({std::move(puzzle)});
}

void PuzzleRound::extend(const std::vector<coach::Puzzle>& puzzles) {
    std::unordered_set<Key> known;
    for (const coach::Puzzle& each : puzzles_) {
        known.insert(each.position.key());
    }
    for (const coach::Puzzle& each : puzzles) {
        if (known.insert(each.position.key()).second) {
            puzzles_.push_back(each);
        }
    }
    if (stage_ == Stage::Over && place_ < puzzles_.size()) {
        pose();
    }
}

void PuzzleRound::answer(Move move) {
    const AnswerRequest request{play(move), puzzle().played, puzzle().best, puzzle().reply};
    enter(Stage::Judging);
    judging_.start(
        request,
        [this](AnswerVerdict verdict) {
            record(verdict.accepted);
            refutation_ = std::move(verdict.refutation);
            context_.effects.play(recipe(verdict.accepted ? Cue::Solved : Cue::Missed), verdict_delay);
            enter(verdict.accepted ? Stage::Solved : Stage::Missed);
        },
        [this](const std::string& cause) {
            context_.effects.notify(context_.text.tr("The move could not be checked: {0}", cause));
            enter(Stage::Asking);
        });
}

void PuzzleRound::hint() {
    if (is_asking()) {
        record(false);
        context_.effects.play(recipe(Cue::Hint));
        enter(Stage::Hinting);
    }
}

void PuzzleRound::retry() {
    if (stage_ == Stage::Missed) {
        context_.effects.play(recipe(Cue::Undo));
        enter(Stage::Asking);
    }
}

void PuzzleRound::reveal() {
    if (is_asking() || stage_ == Stage::Missed) {
        record(false);
        play(puzzle().solution());
        enter(Stage::Revealed);
    }
}

void PuzzleRound::next() {
    ++place_;
    pose();
}

void PuzzleRound::pose() {
    recorded_ = false;
    enter(place_ < puzzles_.size() ? Stage::Asking : Stage::Over);
}

Game PuzzleRound::play(Move move) {
    Game game(puzzle().position);
    game.play(move);
    shown_ = TrackedPosition(game);
    announce_move(context_, game.start(), move, false, Jails::Hidden);
    return game;
}

void PuzzleRound::record(bool solved) {
    if (counts_ && !std::exchange(recorded_, true)) {
        puzzles_[place_].schedule = collection_.record(puzzle(), solved);
        solved_ += solved ? 1 : 0;
        ++tried_;
    }
}

void PuzzleRound::enter(Stage stage) {
    judging_.cancel();
    stage_ = stage;
    if (stage != Stage::Missed) {
        refutation_.reset();
    }
    if (is_asking()) {
        shown_ = TrackedPosition(puzzle().position, puzzle().lead_in);
    }
    on_stage_();
}

}  // namespace parlor::chess
