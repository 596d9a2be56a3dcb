#include "chess/ui/puzzle_table.hpp"

#include <algorithm>
#include <utility>

#include "chess/notation/move_reader.hpp"
#include "chess/ui/move_events.hpp"

namespace parlor::chess {

PuzzleTable::PuzzleTable(PuzzleShelf& shelf, const coach::Effort& effort) : shelf_(shelf), effort_(effort) {
    connect(&input_, &BoardInput::moveChosen, this, &PuzzleTable::attempt);
    connect(&input_, &BoardInput::pieceSelected, this, [this] { emit happened(Chess::PieceSelected); });
    connect(&input_, &BoardInput::refused, this,
            [this](bool for_check) { emit happened(for_check ? Chess::RefusedForCheck : Chess::Refused); });
}

void PuzzleTable::deal(std::vector<coach::Puzzle> puzzles) {
    round_ = std::move(puzzles);
    place_ = 0;
    solved_ = 0;
    tried_ = 0;
    pose();
}

void PuzzleTable::extend(const std::vector<coach::Puzzle>& puzzles) {
    const auto key_of = [](const coach::Puzzle& puzzle) { return puzzle.position.key(); };
    for (const coach::Puzzle& other : puzzles) {
        if (std::ranges::count(round_, key_of(other), key_of) == 0) {
            round_.push_back(other);
        }
    }
    if (stage_ == NoPuzzle && place_ < round_.size()) {
        pose();
    } else {
        emit changed();
    }
}

void PuzzleTable::interrupt() {
    if (stage_ == Judging) {
        enter(Asking);
    }
}

Chess::Reading PuzzleTable::playTyped(const QString& text) {
    retry();
    if (!asking()) {
        return Chess::NotYourTurn;
    }
    const auto move = read_move(puzzle().position, text.trimmed().toStdString(), PieceType::Queen);
    if (!move) {
        const Chess::Reading reading = reading_of(move.error().kind);
        emit happened(reading == Chess::ExposesKing ? Chess::RefusedForCheck : Chess::Refused);
        return reading;
    }
    attempt(*move);
    return Chess::Played;
}

void PuzzleTable::hint() {
    if (asking()) {
        record(false);
        input_.placeCursor(puzzle().solution().from());
        enter(Hinting);
        emit happened(Chess::Hinted);
    }
}

void PuzzleTable::retry() {
    if (stage_ == Missed) {
        enter(Asking);
        emit happened(Chess::Undone);
    }
}

void PuzzleTable::reveal() {
    if (asking() || stage_ == Missed) {
        record(false);
        play_out(puzzle().solution(), Revealed);
    }
}

void PuzzleTable::next() {
    if (stage_ != NoPuzzle) {
        ++place_;
        pose();
    }
}

void PuzzleTable::pose() {
    recorded_ = false;
    attempt_.reset();
    refutation_.reset();
    if (place_ < round_.size()) {
        input_.placeCursor(puzzle().played.from());
    }
    enter(place_ < round_.size() ? Asking : NoPuzzle);
}

void PuzzleTable::attempt(Move move) {
    play_out(move, Judging);
    work_.start([this, move, puzzle = puzzle(), effort = effort_](const auto& stop, const auto& post) {
        if (auto answer = coach::judge_answer(puzzle, move, effort, stop)) {
            post([this, answer = std::move(*answer)] { judge(answer); });
        }
    });
}

void PuzzleTable::judge(const coach::Answer& answer) {
    record(answer.accepted);
    if (answer.why && answer.why->key_ply > 0) {
        refutation_ = answer.why;
    }
    enter(answer.accepted ? Solved : Missed);
}

void PuzzleTable::record(bool solved) {
    if (!std::exchange(recorded_, true)) {
        round_[place_].schedule = shelf_.record(puzzle(), solved);
        solved_ += solved ? 1 : 0;
        ++tried_;
    }
}

void PuzzleTable::play_out(Move move, Stage stage) {
    attempt_ = move;
    refutation_.reset();
    Game game(puzzle().position);
    game.play(move);
    board_.show(game);
    for (const Chess::Event event : events_of(puzzle().position, move)) {
        emit happened(event);
    }
    enter(stage);
}

void PuzzleTable::enter(Stage stage) {
    work_.cancel();
    stage_ = stage;
    if (asking()) {
        board_.show(Game(puzzle().position), puzzle().lead_in);
    }
    input_.offer(asking() ? std::optional(puzzle().position) : std::nullopt);
    emit changed();
    emit reached(stage);
}

QVariantMap PuzzleTable::shown() const {
    if (place_ >= round_.size()) {
        return {};
    }
    const Position& position = puzzle().position;
    QVariantMap facts{{"side", index(position.side_to_move())},
                      {"played", move_facts(position, puzzle().played)},
                      {"reason", reason_facts(position, puzzle().why())},
                      {"solution", move_facts(position, puzzle().solution())},
                      {"streak", puzzle().schedule.streak},
                      {"streakNeeded", coach::mastery_streak}};
    if (recorded_) {
        facts["minutes"] = shelf_.minutes_until(puzzle().schedule.due());
    }
    if (attempt_) {
        facts["attempt"] = move_facts(position, *attempt_);
    }
    if (refutation_) {
        facts["refutation"] = reason_facts(position, *refutation_);
    }
    return facts;
}

}  // namespace parlor::chess
