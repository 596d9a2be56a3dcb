#include "chess/screens/review/review_screen.hpp"

#include <algorithm>

#include "chess/coach/annotation.hpp"
#include "chess/saves/practice.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/review_cache.hpp"
#include "chess/screens/library/pgn_files.hpp"
#include "chess/screens/library/share_dialog.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/review/review_job.hpp"
#include "chess/screens/review/review_text.hpp"
#include "chess/screens/review/whose_side_dialog.hpp"
#include "chess/screens/routes.hpp"
#include "chess/sound/cues.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

double white_share(const coach::Evaluation& evaluation) {
    return coach::win_percent(evaluation.centipawns) / 100;
}

}  // namespace

ReviewScreen::ReviewScreen(ChessModule& chess, PgnGame game, std::optional<Match> match)
    : Screen(chess.context()),
      chess_(chess),
      match_(std::move(match)),
      heading_(heading_of(game)),
      stepper_(context(), std::move(game), [this] { say_verdict(); }) {}

void ReviewScreen::activated() {
    if (review_ || analysis_.running()) {
        return;
    }
    if (auto kept = coach::load_review(context().store, game())) {
        finish(std::move(*kept));
    } else {
        analyse();
    }
}

std::optional<Color> ReviewScreen::player() const {
    const bool known = match_ && match_->terms().mode == Mode::SinglePlayer;
    return known ? std::optional(match_->terms().player) : std::nullopt;
}

const coach::MoveReview* ReviewScreen::shown_move() const {
    return review_ && stepper_.ply() > 0 ? &review_->moves[stepper_.ply() - 1] : nullptr;
}

void ReviewScreen::analyse() {
    failure_.reset();
    done_ = 0;
    analysis_.start(
        ReviewRequest{game()},
        [this](AnalysedGame analysed) {
            coach::Review review = coach::review_from(game(), std::move(analysed.positions));
            coach::save_review(context().store, game(), review);
            finish(std::move(review));
        },
        [this](const std::string& cause) {
            failure_ = cause;
            context().effects.say(remark().text);
        },
        [this](ReviewProgress progress) { done_ = progress.done; });
}

void ReviewScreen::finish(coach::Review review) {
    review_ = std::move(review);
    std::vector<MoveGrade> grades;
    for (const coach::MoveReview& move : review_->moves) {
        grades.push_back(grade_of(move.verdict));
        if (move.verdict != coach::MoveVerdict::Ok && move.mover == player().value_or(move.mover)) {
            mistakes_.push_back(static_cast<int>(grades.size()));
        }
    }
    stepper_.grade(grades);
    if (player()) {
        coach::mine_match(context().store, *match_, *review_, context().host.now());
        release_match(context().store, match_->state().id);
    }

    context().effects.play(recipe(Cue::ReviewReady));
    context().effects.say(tr("The review is ready."));
    for (const Color side : colors) {
        puzzles_[index(side)] = coach::find_puzzles(game(), *review_, side);
        context().effects.say(mistakes_text(context().text, *review_, side, player()));
    }
    if (stepper_.ply() == 0) {
        go_to_mistake(true);
    }
}

void ReviewScreen::say_verdict() {
    if (const CoachRemark verdict = remark(); verdict.grade != MoveGrade::Sound) {
        context().effects.say(verdict.title);
        context().effects.say(verdict.text);
    }
}

void ReviewScreen::go_to_mistake(bool forward) {
    if (mistakes_.empty()) {
        return;
    }
    if (forward) {
        const auto next = std::ranges::upper_bound(mistakes_, stepper_.ply());
        stepper_.go_to(next == mistakes_.end() ? mistakes_.front() : *next);
    } else {
        const auto here = std::ranges::lower_bound(mistakes_, stepper_.ply());
        stepper_.go_to(here == mistakes_.begin() ? mistakes_.back() : *(here - 1));
    }
}

void ReviewScreen::practise() {
    if (const auto side = player()) {
        open_practice(chess_, puzzles_[index(*side)]);
        return;
    }
    // The names that a match for two is exported with tell the player nothing.
    open<WhoseSideDialog>(
        chess_, WhoseSideDialog::Sides{{{match_ ? "" : heading_.white, puzzles_[index(Color::White)]},
                                        {match_ ? "" : heading_.black, puzzles_[index(Color::Black)]}}});
}

ui::AnyView ReviewScreen::render(ui::Controls& controls) {
    const Color first = player().value_or(Color::White);
    const bool flipped = (first == Color::Black) != turned_;
    GameReview view{
        .board = board(flipped),
        .flipped = flipped,
        .share = white_share(review_ ? review_->positions[stepper_.ply()].evaluation : coach::Evaluation{}),
        .players = dotted(players(), heading_.result),
        .graph = graph(controls),
        .remark = remark(),
        .moves = stepper_.history(controls)};
    for (const Color side : {first, opposite(first)}) {
        view.accuracies.push_back(
            side_accuracy(context().text, review_ ? &*review_ : nullptr, side, player()));
    }
    add_score(view);
    add_buttons(view, controls);
    add_action(view, controls);
    return view;
}

ChessBoard ReviewScreen::board(bool flipped) const {
    BoardLook look{.flipped = flipped};
    if (const coach::MoveReview* move = shown_move(); move != nullptr && move->why) {
        look.grade = grade_of(move->verdict);
        add_punishment_arrow(look, *move->why);
        look.arrows.push_back(arrow_for("betterArrow", move->best));
    }
    return draw_board(context(), stepper_.shown(), look);
}

std::string ReviewScreen::players() const {
    const text::Translator& text = context().text;
    if (!match_) {
        return players_text(text, heading_.white, heading_.black);
    }
    std::string opposition = opposition_text(text, *match_);
    if (!player()) {
        return opposition;
    }
    return player() == Color::White ? players_text(text, tr("you"), opposition)
                                    : players_text(text, opposition, tr("you"));
}

EvaluationGraph ReviewScreen::graph(ui::Controls& controls) {
    EvaluationGraph drawn{
        .key = "graph", .label = tr("winning chances, move by move"), .shown_ply = stepper_.ply()};
    if (!review_) {
        return drawn;
    }
    controls.on_choose(drawn.key, stepper_.plies() + 1, [this](int ply) { stepper_.go_to(ply); });
    for (const coach::Analysis& position : review_->positions) {
        drawn.shares.push_back(white_share(position.evaluation));
    }
    for (int ply = 0; ply < stepper_.plies(); ++ply) {
        if (const coach::MoveVerdict verdict = review_->moves[ply].verdict;
            verdict != coach::MoveVerdict::Ok) {
            drawn.marks.push_back({ply + 1, grade_of(verdict)});
        }
    }
    return drawn;
}

CoachRemark ReviewScreen::remark() const {
    const text::Translator& text = context().text;
    if (failure_) {
        return {tr("no review"), tr("The game could not be analysed: {0}", *failure_)};
    }
    if (!review_) {
        return {tr("reviewing…"),
                tr("Every move is being checked. You can step through the game meanwhile.")};
    }
    if (const coach::MoveReview* move = shown_move()) {
        return remark_on(text, stepper_.before(), *move);
    }
    return {.title = tr("the game in brief"),
            .text = mistakes_text(text, *review_, Color::White, player()) + "\n" +
                    mistakes_text(text, *review_, Color::Black, player()),
            .graded = true};
}

void ReviewScreen::add_score(GameReview& view) const {
    if (review_) {
        view.score = score_text(context().text, review_->positions[stepper_.ply()].evaluation);
        view.spoken_score = tr("evaluation {0}", view.score);
    } else if (analysis_.running()) {
        view.progress = ui::ProgressBlock{view.remark.title, done_};
        view.score = tr("{0}%", static_cast<int>(done_ * 100));
        view.spoken_score = view.score;
    }
}

void ReviewScreen::add_buttons(GameReview& view, ui::Controls& controls) {
    const bool has_mistakes = !mistakes_.empty();
    view.previous_mistake = controls.button({.key = "previousMistake",
                                             .label = tr("previous mistake"),
                                             .icon = "icons/previous-query",
                                             .enabled = has_mistakes},
                                            [this] { go_to_mistake(false); });
    view.next_mistake = controls.button({.key = "nextMistake",
                                         .label = tr("next mistake"),
                                         .icon = "icons/next-query",
                                         .enabled = has_mistakes},
                                        [this] { go_to_mistake(true); });
    view.back = stepper_.button(controls, GameStepper::Step::Back);
    view.forward = stepper_.button(controls, GameStepper::Step::Forward);
    view.flip = controls.button({.key = "flip", .label = tr("flip"), .icon = "icons/flip"},
                                [this] { turned_ = !turned_; });
    view.export_pgn = controls.button(
        {.key = "share", .label = tr("export pgn"), .icon = "icons/share", .enabled = review_.has_value()},
        [this] {
            open<ShareDialog>(context(), coach::annotated(stepper_.game(), *review_),
                              stepper_.shown().position, ShareDialog::Notes::WithReview);
        });
}

void ReviewScreen::add_action(GameReview& view, ui::Controls& controls) {
    if (!review_) {
        view.action =
            failure_ ? controls.button({.key = "retry", .label = tr("try again"), .primary = true},
                                       [this] { analyse(); })
                     : controls.button({.key = "cancelReview", .label = tr("cancel")}, [this] { close(); });
        view.short_action = view.action.label;
        return;
    }
    const auto side = player();
    const std::size_t count =
        side ? puzzles_[index(*side)].size() : puzzles_.front().size() + puzzles_.back().size();
    ui::Control action{.key = "practise", .enabled = count > 0, .primary = count > 0};
    view.short_action = tr("practise");
    if (count == 0) {
        action.label = tr("nothing to practise");
    } else if (side) {
        action.label = trn("practise {0} mistake", "practise {0} mistakes", count);
        view.short_action = tr("practise {0}", count);
    } else {
        action.label = tr("practise mistakes");
    }
    action.spoken = action.label;
    view.action = controls.button(action, [this] { practise(); });
}

void open_review(ChessModule& chess, const Match& match, std::optional<Timestamp> played) {
    const Host& host = chess.context().host;
    chess.context().stack.open<ReviewScreen>(chess, dated_pgn(host, match, played.value_or(host.now())),
                                             match);
}

void open_review(ChessModule& chess, const PgnGame& game) {
    chess.context().stack.open<ReviewScreen>(chess, game);
}

}  // namespace parlor::chess
