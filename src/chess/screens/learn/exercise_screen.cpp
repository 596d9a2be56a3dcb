#include "chess/screens/learn/exercise_screen.hpp"

#include "chess/coach/reasons/phrases.hpp"
#include "chess/screens/board/move_feedback.hpp"
#include "chess/sound/cues.hpp"

namespace parlor::chess::learn {

ExerciseScreen::ExerciseScreen(Learning& learning)
    : Screen(learning.context()), learning_(learning), input_(*this, [this](Move move) { answer(move); }) {
    input_.after_selection([this](Square square) { selected_ = square; });
    input_.listen({.on_touch = [this](Square square) { return touched(square); },
                   .on_refusal = [this](MoveRefusal refusal) { refused(refusal, selected_); }});
}

void ExerciseScreen::back() {
    if (!input_.back()) {
        close();
    }
}

bool ExerciseScreen::touched(Square /*square*/) {
    if (!is_rejecting()) {
        return false;
    }
    take_back();
    return true;
}

void ExerciseScreen::show(const Game& game, MoveGrade grade) {
    // The move before a pass stays marked.
    const bool passed = !game.moves().empty() && game.moves().back() == null_move;
    shown_ = passed ? TrackedPosition::at(game, game.moves().size() - 1) : TrackedPosition(game);
    grade_ = grade;
    asking_ = false;
    pointed_at_.reset();
    input_.offer(std::nullopt);
}

void ExerciseScreen::set_game(Game game) {
    pause_.stop();
    refuting_.cancel();
    detour_.reset();
    game_ = std::move(game);
    show(game_);
}

void ExerciseScreen::play(Move move, bool by_learner) {
    if (move != null_move) {
        announce_move(context(), game_.position(), move, !by_learner, Jails::Hidden);
    }
    game_.play_or_pass(move);
    show(game_);
}

void ExerciseScreen::ask() {
    asking_ = true;
    input_.offer(game_.position());
}

void ExerciseScreen::tell(CoachRemark remark) {
    if (remark.title != remark_.title) {
        context().effects.say(remark.title);
    }
    context().effects.say(remark.text);
    remark_ = std::move(remark);
}

void ExerciseScreen::praise(std::string title, std::string words) {
    grade_ = MoveGrade::Right;
    input_.stop_typing();
    context().effects.play(recipe(Cue::Solved), verdict_delay);
    tell({std::move(title), std::move(words), true, MoveGrade::Right});
}

void ExerciseScreen::reject(Move wrong, Move right, std::string title, std::optional<std::string> words) {
    announce_move(context(), game_.position(), wrong, false, Jails::Hidden);
    context().effects.play(recipe(Cue::Missed), verdict_delay);
    input_.stop_typing();
    detour_ = game_;
    detour_->play(wrong);
    show(*detour_, MoveGrade::Mistake);
    tell({title, words.value_or(""), true, MoveGrade::Mistake});
    if (words) {
        return;
    }
    refuting_.start(
        RefutationRequest{game_, right, wrong},
        [this, title](const RefutationReply& reply) {
            Rebuttal rebuttal = rebuttal_of(context().text, game_, reply.refutation.value());
            tell({title, std::move(rebuttal.words), true, MoveGrade::Mistake});
            play_detour(std::move(rebuttal.line));
        },
        [this](const std::string& cause) {
            context().effects.notify(tr("The move could not be checked: {0}", cause));
        });
}

void ExerciseScreen::play_detour(std::vector<Move> line) {
    if (line.empty()) {
        return;
    }
    after_pause([this, line] {
        Game& detour = detour_.value();
        const bool by_computer = detour.position().side_to_move() != game_.position().side_to_move();
        announce_move(context(), detour.position(), line.front(), by_computer, Jails::Hidden);
        detour.play(line.front());
        show(detour);
        play_detour({line.begin() + 1, line.end()});
    });
}

void ExerciseScreen::take_back() {
    context().effects.play(recipe(Cue::Undo));
    set_game(game_);
    resume();
}

ui::Control ExerciseScreen::retry_button(ui::Controls& controls) {
    return controls.button({.key = "retry", .label = tr("try again"), .primary = true},
                           [this] { take_back(); });
}

void ExerciseScreen::point_at(Move move, bool arrow) {
    pointed_at_ = move;
    shows_arrow_ = arrow;
    input_.place_cursor(move.from());
    input_.suggest(move);
}

std::string ExerciseScreen::hint_at(Move move) {
    context().effects.play(recipe(Cue::Hint));
    point_at(move, pointed_at_.has_value());
    const std::string piece =
        coach::piece_phrase(context().text, tactics::placed(game_.position().board(), move.from()));
    return shows_arrow_ ? tr("Move {0} to {1}.", piece, name(move.destination())) : tr("Look at {0}.", piece);
}

BoardPage ExerciseScreen::page(ui::Controls& controls, BoardLook look, ui::AnyView status,
                               std::vector<ui::Control> buttons) {
    look.grade = grade_;
    if (pointed_at_ && shows_arrow_) {
        look.arrows = {arrow_for("hintArrow", *pointed_at_)};
    } else if (pointed_at_) {
        look.framed |= bit(pointed_at_->from());
    }
    if (detour_ && detour_->moves().size() > game_.moves().size() + 1) {
        look.arrows = {arrow_for("wrongArrow", detour_->moves()[game_.moves().size()], true)};
    }
    // With no move wanted, Enter goes on.
    for (ui::Control& button : buttons) {
        button.focused = button.primary && !asking_;
    }
    return {.board = input_.board(controls, shown_, std::move(look)),
            .tools = {controls.button(
                {.key = "typeMove", .label = tr("type a move"), .icon = "icons/keyboard", .enabled = asking_},
                [this] { input_.start_typing(); })},
            .blocks = {CoachPrompt{remark_}, std::move(status)},
            .buttons = std::move(buttons),
            .entry = input_.entry(controls),
            .wants_move = asking_};
}

}  // namespace parlor::chess::learn
