#pragma once

#include <optional>
#include <vector>

#include "chess/coach/puzzle.hpp"
#include "chess/play/match.hpp"
#include "chess/ui/background_work.hpp"
#include "chess/ui/coaching.hpp"
#include "chess/ui/game_viewer.hpp"
#include "store/store.hpp"

namespace parlor::chess {

/// One game under review: a viewer to step through it and, once it is `ready`, what the engine made of it.
class GameReview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Coach")
    Q_PROPERTY(parlor::chess::GameViewer* viewer READ viewer CONSTANT)
    Q_PROPERTY(parlor::chess::GameExport* sharing READ sharing CONSTANT)
    Q_PROPERTY(QVariantMap match READ match NOTIFY changed)
    Q_PROPERTY(parlor::chess::Chess::Side player READ player NOTIFY changed)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(double progress MEMBER progress_ NOTIFY progressChanged)
    Q_PROPERTY(QList<double> shares READ shares NOTIFY changed)
    Q_PROPERTY(QList<int> grades READ grades NOTIFY changed)
    Q_PROPERTY(QVariantList sides READ sides NOTIFY changed)
    Q_PROPERTY(bool hasMistakes READ hasMistakes NOTIFY changed)
    Q_PROPERTY(QVariantMap shown READ shown NOTIFY shownChanged)

public:
    GameReview(storage::Store& store, const coach::Effort& effort);

    /// Takes a game in place of the last. `match` is the same game, if it was played here.
    void load(PgnGame game, std::optional<Match> match = {});
    /// Starts the analysis, unless it is done or was kept from before.
    Q_INVOKABLE void start();
    /// After this, nothing comes of the analysis until the next `start`.
    Q_INVOKABLE void cancel() { work_.cancel(); }
    /// Goes to the next or previous marked move, round the ends. Against the computer, only the player's
    /// count.
    Q_INVOKABLE void goToMistake(bool forward);

    /// Empty until it is `ready`.
    std::vector<coach::Puzzle> puzzles(Color side) const;

    GameViewer* viewer() { return &viewer_; }
    /// Of the game with its review.
    GameExport* sharing() { return &sharing_; }
    /// The `match_facts` of a game that was played here, or empty.
    QVariantMap match() const;
    /// The human's side, which is known only against the computer.
    Chess::Side player() const;
    bool ready() const { return review_.has_value(); }
    /// By ply, White's winning chances from 0 to 1.
    QList<double> shares() const;
    /// By ply, the `Coaching::Grade` of the move that led there.
    QList<int> grades() const;
    /// For White and Black: the `accuracy` if there is one, the `counts` by grade and how many `puzzles`.
    QVariantList sides() const;
    bool hasMistakes() const { return !mistakes().empty(); }
    /// Of the position shown: White's `pawns` and any `mateIn`; of the move to it, the `grade`, the facts of
    /// the `played` move and of any `better` one, and the `reason` for a bad one.
    QVariantMap shown() const;

signals:
    void changed();
    void progressChanged();
    void shownChanged();
    void matchReviewed(const parlor::chess::Match& match, const parlor::chess::coach::Review& review);
    void finished();

private:
    const Game& game() const { return viewer_.game().game; }
    std::vector<int> mistakes() const;
    void set_progress(double done);
    void finish(const coach::Review& review);

    storage::Store& store_;
    const coach::Effort& effort_;
    GameViewer viewer_;
    GameExport sharing_;
    std::optional<Match> match_;
    std::optional<coach::Review> review_;
    double progress_ = 0;
    BackgroundWork work_;
};

}  // namespace parlor::chess
