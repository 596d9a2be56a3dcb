#include "chess/screens/analysis/live_coach.hpp"

#include "chess/coach/reasons/wording.hpp"
#include "chess/notation/san.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/review/review_job.hpp"
#include "chess/screens/review/review_text.hpp"

namespace parlor::chess::study {

void LiveCoach::stop() {
    waiting_.stop();
    judging_.cancel();
    threatening_.cancel();
}

void LiveCoach::follow(const Game& game) {
    if (game == game_) {
        return;
    }
    stop();
    drop_threat();
    review_.reset();
    game_ = game;
    // The move before tells taking back from winning a piece, and a punishment from a plain good move.
    const std::size_t first = game.moves().size() - std::min<std::size_t>(game.moves().size(), 2);
    ending_ = Game(game.positions()[first]);
    for (const Move move : std::span(game.moves()).subspan(first)) {
        ending_.play_or_pass(move);
    }
}

void LiveCoach::report(const std::string& cause) {
    context_.effects.notify(context_.text.tr("The position could not be analysed: {0}", cause));
}

void LiveCoach::judge_last_move() {
    if (review_ || game_.moves().empty() || waiting_.running() || judging_.running()) {
        return;
    }
    waiting_.start(pause, [this] {
        judging_.start(
            ReviewRequest{ending_},
            [this](AnalysedGame analysed) {
                review_ = coach::review_from(ending_, std::move(analysed.positions));
                if (const CoachRemark remark = verdict(); !grade_mark(remark.grade).empty()) {
                    context_.effects.say(remark.title);
                    context_.effects.say(remark.text);
                }
            },
            [this](const std::string& cause) { report(cause); });
    });
}

CoachRemark LiveCoach::verdict() const {
    const std::size_t ply = review_->moves.size() - 1;
    return remark_on(context_.text, ending_.positions()[ply], review_->moves[ply], std::nullopt, 0);
}

void LiveCoach::find_threat() {
    wants_threat_ = true;
    if (threat_ || threatening_.running() || !game_.position().may_pass()) {
        return;
    }
    threatening_.start(
        ThreatRequest{game_},
        [this](Threat found) {
            threat_ = std::move(found);
            context_.effects.say(threat().text);
        },
        [this](const std::string& cause) {
            drop_threat();
            report(cause);
        });
}

void LiveCoach::drop_threat() {
    threatening_.cancel();
    wants_threat_ = false;
    threat_.reset();
}

CoachRemark LiveCoach::threat() const {
    const text::Translator& text = context_.text;
    if (game_.position().in_check()) {
        return {text.tr("the threat"), text.tr("The king is in check, and that comes first.")};
    }
    if (!threat_) {
        return {text.tr("the threat"), text.tr("thinking…")};
    }
    if (!threat_->move) {
        return {text.tr("no threat"), text.tr("The other side has no move at all: beware of stalemate.")};
    }
    const Position passed = game_.position().pass();
    const std::string move = to_san(passed, *threat_->move);
    if (!threat_->serious) {
        return {text.tr("no threat"),
                text.tr("Nothing urgent. Given a free move, the other side would play {0}.", move)};
    }
    const std::string gain = threat_->gain ? coach::Voice(text).achievement(passed, *threat_->gain) : "";
    return {text.tr("the threat is {0}", move),
            gain.empty() ? text.tr("Doing nothing here would be a mistake.") : gain, true,
            MoveGrade::Mistake};
}

void LiveCoach::add_threat_arrow(BoardLook& look) const {
    if (threat_ && threat_->move) {
        look.arrows.push_back(arrow_for("threatArrow", *threat_->move, true));
    }
}

}  // namespace parlor::chess::study
