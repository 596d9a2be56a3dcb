#include "chess/screens/review/reviewed_game.hpp"

#include "chess/coach/people.hpp"
#include "chess/saves/rating.hpp"
#include "chess/saves/review_cache.hpp"
#include "chess/screens/library/game_library.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/review/review_job.hpp"
#include "chess/screens/review/review_text.hpp"

namespace parlor::chess {

ReviewedGame::ReviewedGame(ChessModule& chess, library::KeptGame game, ui::Handler on_ready)
    : context_(chess.context()),
      library_(chess.library()),
      kept_(std::move(game)),
      heading_(heading_of(kept_.pgn)),
      on_ready_(std::move(on_ready)) {}

void ReviewedGame::start() {
    if (review_ || analysis_.running()) {
        return;
    }
    if (auto kept = coach::load_review(context_.store, game())) {
        finish(std::move(*kept));
        return;
    }
    failure_.reset();
    headway_ = {};
    analysis_.start(
        ReviewRequest{game()},
        [this](AnalysedGame analysed) {
            coach::Review review = coach::review_from(game(), std::move(analysed.positions));
            coach::save_review(context_.store, game(), review);
            finish(std::move(review));
        },
        [this](const std::string& cause) {
            failure_ = cause;
            context_.effects.say(excuse().text);
        },
        [this](coach::Headway headway) { headway_ = std::move(headway); });
}

void ReviewedGame::finish(coach::Review review) {
    review_ = std::move(review);
    headway_ = {1, coach::evaluations_of(review_->positions)};
    for (const Color side : colors) {
        ratings_[index(side)] = coach::rating_for(pgn(), *review_, side);
    }
    if (player()) {
        ratings_[index(*player())] =
            coach::within_learnt(matched_to(load_results(context_.store).readable).rating);
        if (const auto points = kept_.match ? rating_of(kept_.match->terms().opponent) : std::nullopt) {
            ratings_[index(opposite(*player()))] = coach::within_learnt(*points);
        }
    }
    library_.learn_from(kept_, *review_);
    on_ready_();
}

std::optional<Color> ReviewedGame::player() const {
    return was_played_here() ? own_side() : std::nullopt;
}

std::string ReviewedGame::players() const {
    return dotted(library::players_text(context_.text, kept_), heading_.result);
}

CoachRemark ReviewedGame::brief() const {
    const text::Translator& text = context_.text;
    const auto line = [&](Color side) {
        return dotted(mistakes_text(text, *review_, side, player()),
                      accuracy_text(text, review_->accuracy[index(side)]));
    };
    return {.title = text.tr("the game in brief"),
            .text = line(Color::White) + "\n" + line(Color::Black),
            .graded = true};
}

MoveGrade ReviewedGame::grade(int move) const {
    return review_ ? grade_of(review_->moves[move]) : MoveGrade::Sound;
}

CoachRemark ReviewedGame::remark(int move) const {
    const coach::MoveReview& reviewed = review_->moves[move];
    return remark_on(context_.text, game().positions()[move], reviewed, review_->positions[move].people,
                     ratings_[index(reviewed.mover)]);
}

EvaluationGraph ReviewedGame::graph(ui::Controls& controls, int shown_ply,
                                    ui::Controls::NumberHandler on_choose) const {
    EvaluationGraph drawn{
        .key = "graph", .label = context_.text.tr("winning chances, move by move"), .shown_ply = shown_ply};
    controls.on_choose(drawn.key, static_cast<int>(evaluations().size()), std::move(on_choose));
    for (const coach::Evaluation& evaluation : evaluations()) {
        drawn.shares.push_back(white_share(evaluation));
    }
    for (int move = 0; review_ && move < std::ssize(review_->moves); ++move) {
        if (review_->moves[move].why) {
            drawn.marks.push_back({move + 1, grade(move)});
        }
    }
    if (analysis_.running()) {
        drawn.progress = ui::ProgressBlock{excuse().title, headway_.done};
    }
    return drawn;
}

CoachRemark ReviewedGame::excuse() const {
    const text::Translator& text = context_.text;
    if (failure_) {
        return {text.tr("no review"), text.tr("The game could not be analysed: {0}", *failure_)};
    }
    return {text.tr("reviewing…"),
            text.tr("Every move is being checked. You can step through the game meanwhile.")};
}

}  // namespace parlor::chess
