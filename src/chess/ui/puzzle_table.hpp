#pragma once

#include <optional>
#include <vector>

#include "chess/ui/background_work.hpp"
#include "chess/ui/board_input.hpp"
#include "chess/ui/board_model.hpp"
#include "chess/ui/coaching.hpp"
#include "chess/ui/puzzle_shelf.hpp"

namespace parlor::chess {

/// A round of puzzles on the board. Each goes on the record once: as solved at the first try with no help, or
/// as missed.
class PuzzleTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Coach")
    Q_PROPERTY(parlor::chess::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(parlor::chess::BoardInput* input READ input CONSTANT)
    Q_PROPERTY(Stage stage MEMBER stage_ NOTIFY changed)
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int solved MEMBER solved_ NOTIFY changed)
    Q_PROPERTY(int tried MEMBER tried_ NOTIFY changed)
    Q_PROPERTY(QVariantMap shown READ shown NOTIFY changed)

public:
    enum Stage { NoPuzzle, Asking, Hinting, Judging, Missed, Solved, Revealed };
    Q_ENUM(Stage)

    PuzzleTable(PuzzleShelf& shelf, const coach::Effort& effort);

    /// Starts a new round.
    void deal(std::vector<coach::Puzzle> puzzles);
    /// Adds to the round those that it does not have yet.
    void extend(const std::vector<coach::Puzzle>& puzzles);
    /// Takes back a move that is still being judged.
    void interrupt();

    Q_INVOKABLE parlor::chess::Chess::Reading playTyped(const QString& text);
    Q_INVOKABLE void hint();
    Q_INVOKABLE void retry();
    Q_INVOKABLE void reveal();
    /// A puzzle that has not been tried stays as due as it was.
    Q_INVOKABLE void next();

    BoardModel* board() { return &board_; }
    BoardInput* input() { return &input_; }
    /// Of the puzzle on the board, from 1.
    int number() const { return static_cast<int>(place_) + 1; }
    int count() const { return static_cast<int>(round_.size()); }
    /// Of the puzzle: the `side` to move, the move once `played` and the `reason` against it, the
    /// `solution`, the `streak` of the `streakNeeded`, and once on record the `minutes` until it is due.
    /// Of the latest try: the `attempt`, and its `refutation` if that gives nothing away.
    QVariantMap shown() const;

signals:
    void changed();
    /// Comes after `changed`, also when one puzzle follows another at the same stage.
    void reached(parlor::chess::PuzzleTable::Stage stage);
    void happened(parlor::chess::Chess::Event event);

private:
    const coach::Puzzle& puzzle() const { return round_[place_]; }
    bool asking() const { return stage_ == Asking || stage_ == Hinting; }
    void pose();
    void attempt(Move move);
    void judge(const coach::Answer& answer);
    void record(bool solved);
    void play_out(Move move, Stage stage);
    void enter(Stage stage);

    PuzzleShelf& shelf_;
    const coach::Effort& effort_;
    std::vector<coach::Puzzle> round_;
    std::size_t place_ = 0;
    int solved_ = 0;
    int tried_ = 0;
    Stage stage_ = NoPuzzle;
    bool recorded_ = false;
    std::optional<Move> attempt_;
    std::optional<coach::Explanation> refutation_;
    BoardModel board_;
    BoardInput input_;
    BackgroundWork work_;
};

}  // namespace parlor::chess
