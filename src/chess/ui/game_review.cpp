#include "chess/ui/game_review.hpp"

#include <algorithm>

#include "chess/coach/annotation.hpp"
#include "chess/saves/review_cache.hpp"
#include "chess/ui/recent_list.hpp"

namespace parlor::chess {

GameReview::GameReview(storage::Store& store, const coach::Effort& effort)
    : store_(store),
      effort_(effort),
      sharing_([this] { return review_ ? coach::annotated(viewer_.game(), *review_) : viewer_.game(); },
               [this] { return viewer_.position(); }) {
    connect(&viewer_, &GameViewer::plyChanged, this, &GameReview::shownChanged);
}

void GameReview::load(PgnGame game, std::optional<Match> match) {
    cancel();
    review_.reset();
    match_ = std::move(match);
    viewer_.show(std::move(game));
    emit changed();
}

void GameReview::start() {
    if (ready()) {
        return;
    }
    if (const auto kept = coach::load_review(store_, game())) {
        finish(*kept);
        return;
    }
    set_progress(0);
    work_.start([this, game = game(), effort = effort_](const auto& stop, const auto& post) {
        const auto report = [&](double done) { post([this, done] { set_progress(done); }); };
        if (auto review = coach::review_game(game, effort, stop, report)) {
            post([this, review = std::move(*review)] {
                coach::save_review(store_, this->game(), review);
                finish(review);
            });
        }
    });
}

void GameReview::set_progress(double done) {
    progress_ = done;
    emit progressChanged();
}

void GameReview::finish(const coach::Review& review) {
    review_ = review;
    if (player() != Chess::NoSide) {
        emit matchReviewed(*match_, review);
    }
    emit changed();
    emit shownChanged();
    emit finished();
}

std::vector<int> GameReview::mistakes() const {
    std::vector<int> plies;
    for (int ply = 0; review_ && ply < std::ssize(review_->moves); ++ply) {
        const coach::MoveReview& move = review_->moves[ply];
        if (move.verdict != coach::MoveVerdict::Ok && !(match_ && match_->is_computer(move.mover))) {
            plies.push_back(ply + 1);
        }
    }
    return plies;
}

void GameReview::goToMistake(bool forward) {
    std::vector<int> plies = mistakes();
    if (plies.empty()) {
        return;
    }
    if (!forward) {
        std::ranges::reverse(plies);
    }
    const int now = viewer_.ply();
    const auto next = std::ranges::find_if(plies, [&](int ply) { return forward ? ply > now : ply < now; });
    viewer_.goTo(next == plies.end() ? plies.front() : *next);
}

std::vector<coach::Puzzle> GameReview::puzzles(Color side) const {
    return review_ ? coach::find_puzzles(game(), *review_, side) : std::vector<coach::Puzzle>();
}

QVariantMap GameReview::match() const {
    return match_ ? match_facts(*match_) : QVariantMap();
}

Chess::Side GameReview::player() const {
    const bool known = match_ && match_->terms().mode == Mode::SinglePlayer;
    return known ? side_of(match_->terms().player) : Chess::NoSide;
}

QList<double> GameReview::shares() const {
    QList<double> by_ply;
    if (review_) {
        for (const coach::Analysis& position : review_->positions) {
            by_ply.append(coach::win_percent(position.evaluation.centipawns) / 100);
        }
    }
    return by_ply;
}

QList<int> GameReview::grades() const {
    QList<int> by_ply{Coaching::Sound};
    if (review_) {
        for (const coach::MoveReview& move : review_->moves) {
            by_ply.append(static_cast<int>(move.verdict));
        }
    }
    return by_ply;
}

QVariantList GameReview::sides() const {
    QVariantList both;
    for (const Color side : colors) {
        QVariantList counts;
        for (int grade = Coaching::Sound; grade <= Coaching::Blunder; ++grade) {
            counts.append(review_ ? review_->count(side, static_cast<coach::MoveVerdict>(grade)) : 0);
        }
        QVariantMap facts{{"counts", counts}, {"puzzles", static_cast<int>(puzzles(side).size())}};
        if (review_ && review_->accuracy[index(side)]) {
            facts["accuracy"] = *review_->accuracy[index(side)];
        }
        both.append(facts);
    }
    return both;
}

QVariantMap GameReview::shown() const {
    QVariantMap facts{{"grade", Coaching::Sound}};
    const int ply = viewer_.ply();
    if (!review_) {
        return facts;
    }
    const coach::Evaluation& evaluation = review_->positions[ply].evaluation;
    facts["pawns"] = evaluation.centipawns / 100.0;
    if (evaluation.mate_in) {
        facts["mateIn"] = *evaluation.mate_in;
    }
    if (ply == 0) {
        return facts;
    }
    const Position& before = game().positions()[ply - 1];
    const coach::MoveReview& move = review_->moves[ply - 1];
    facts["grade"] = static_cast<int>(move.verdict);
    facts["played"] = move_facts(before, move.played);
    if (move.best != move.played) {
        facts["better"] = move_facts(before, move.best);
    }
    if (move.why) {
        facts["reason"] = reason_facts(before, *move.why);
    }
    return facts;
}

}  // namespace parlor::chess
