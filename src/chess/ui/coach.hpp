#pragma once

#include "chess/ui/game_review.hpp"
#include "chess/ui/live_match.hpp"
#include "chess/ui/puzzle_miner.hpp"
#include "chess/ui/puzzle_table.hpp"
#include "chess/ui/recent_list.hpp"
#include "platform/services.hpp"

namespace parlor::chess {

/// Brings finished and opened games to review, and their mistakes to practice.
class Coach : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the ChessGame")
    Q_PROPERTY(parlor::chess::RecentList* recent READ recent CONSTANT)
    Q_PROPERTY(parlor::chess::GameReview* review READ review CONSTANT)
    Q_PROPERTY(parlor::chess::PuzzleShelf* shelf READ shelf CONSTANT)
    Q_PROPERTY(parlor::chess::PuzzleMiner* miner READ miner CONSTANT)
    Q_PROPERTY(parlor::chess::PuzzleTable* table READ table CONSTANT)

public:
    Coach(const Services& services, const LiveMatch& match);

    /// For analyses that start from now on.
    void set_effort(const coach::Effort& effort) { effort_ = effort; }

    /// Each of these puts a game in the review, without starting it.
    Q_INVOKABLE void takeMatch() { take(match_.value(), now()); }
    Q_INVOKABLE void takeRecent(int row);
    Q_INVOKABLE void takeViewed(parlor::chess::GameViewer* viewer) { review_.load(viewer->game()); }

    /// Deals the puzzles that are due, and goes on to those of games that were never reviewed.
    Q_INVOKABLE void practiseDue();
    /// Keeps one side's mistakes in the reviewed game as puzzles, and deals them.
    Q_INVOKABLE void practiseReviewed(parlor::chess::Chess::Side side);
    Q_INVOKABLE void stopPractising();

    RecentList* recent() { return &recent_; }
    GameReview* review() { return &review_; }
    PuzzleShelf* shelf() { return &shelf_; }
    PuzzleMiner* miner() { return &miner_; }
    PuzzleTable* table() { return &table_; }

private:
    Timestamp now() const;
    void take(const Match& match, Timestamp time);
    void connect_sounds(Sound& sound);

    storage::Store& store_;
    std::function<QDateTime()> now_;
    const LiveMatch& match_;
    coach::Effort effort_;
    RecentList recent_{store_};
    GameReview review_{store_, effort_};
    PuzzleShelf shelf_{store_, [this] { return now(); }};
    PuzzleMiner miner_{store_, shelf_, effort_};
    PuzzleTable table_{shelf_, effort_};
};

}  // namespace parlor::chess
