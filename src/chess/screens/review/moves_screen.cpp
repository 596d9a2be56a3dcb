#include "chess/screens/review/moves_screen.hpp"

#include <algorithm>

#include "chess/screens/board/board_words.hpp"
#include "chess/screens/review/review_text.hpp"
#include "chess/screens/routes.hpp"

namespace parlor::chess {
namespace {

/// Of a line that ends in nothing definite.
constexpr std::size_t plies_of_best_play = 6;

}  // namespace

ReviewMovesScreen::ReviewMovesScreen(ChessModule& chess, const ReviewedGame& reviewed)
    : Screen(chess.context()),
      chess_(chess),
      reviewed_(reviewed),
      stepper_(context(), reviewed.pgn(), [this] {
          return_to_game();
          if (const CoachRemark verdict = remark(); !grade_mark(verdict.grade).empty()) {
              context().effects.say(verdict.title);
              context().effects.say(verdict.text);
              context().effects.say(verdict.aside);
          }
      }) {
    stepper_.divert([this](GameStepper::Step step) { return step_in_line(step); });
}

void ReviewMovesScreen::deactivated() {
    if (line_) {
        line_->pause();
    }
}

void ReviewMovesScreen::back() {
    if (line_) {
        return_to_game();
    } else {
        close();
    }
}

const coach::MoveReview* ReviewMovesScreen::shown_move() const {
    const coach::Review* review = reviewed_.review();
    return review != nullptr && stepper_.ply() > 0 ? &review->moves[stepper_.ply() - 1] : nullptr;
}

std::vector<int> ReviewMovesScreen::mistakes() const {
    std::vector<int> plies;
    for (int ply = 1; reviewed_.review() != nullptr && ply <= stepper_.plies(); ++ply) {
        const coach::MoveReview& move = reviewed_.review()->moves[ply - 1];
        if (move.why && move.mover == reviewed_.player().value_or(move.mover)) {
            plies.push_back(ply);
        }
    }
    return plies;
}

void ReviewMovesScreen::go_to_mistake(bool forward) {
    const std::vector<int> plies = mistakes();
    if (plies.empty()) {
        return;
    }
    return_to_game();
    if (forward) {
        const auto next = std::ranges::upper_bound(plies, stepper_.ply());
        stepper_.go_to(next == plies.end() ? plies.front() : *next);
    } else {
        const auto here = std::ranges::lower_bound(plies, stepper_.ply());
        stepper_.go_to(here == plies.begin() ? plies.back() : *(here - 1));
    }
}

ReviewMovesScreen::Showing ReviewMovesScreen::next_showing() const {
    const coach::MoveReview* move = shown_move();
    if (showing_ == Showing::Game && move != nullptr && move->why && move->why->is_punishment()) {
        return Showing::Punishment;
    }
    return showing_ == Showing::BestPlay ? Showing::Game : Showing::BestPlay;
}

std::vector<Move> ReviewMovesScreen::line_for(Showing showing) const {
    const coach::MoveReview& move = *shown_move();
    if (move.why && move.why->is_punishment() == (showing == Showing::Punishment)) {
        return move.why->line;
    }
    if (move.praise && move.praise->gain) {
        return move.praise->gain->line;
    }
    const std::vector<Move>& best = reviewed_.review()->positions[stepper_.ply() - 1].line;
    return {best.begin(),
            best.begin() + static_cast<std::ptrdiff_t>(std::min(best.size(), plies_of_best_play))};
}

void ReviewMovesScreen::show_next_line() {
    const Showing next = next_showing();
    return_to_game();
    showing_ = next;
    context().effects.say(remark().title);
    if (next != Showing::Game) {
        line_.emplace(context(), reviewed_.game(), stepper_.ply() - 1, line_for(next));
    }
}

void ReviewMovesScreen::return_to_game() {
    showing_ = Showing::Game;
    line_.reset();
}

bool ReviewMovesScreen::step_in_line(GameStepper::Step step) {
    const bool forward = step == GameStepper::Step::Forward;
    const bool within = line_ && (forward || step == GameStepper::Step::Back);
    if (!within || !line_->step(forward)) {
        return_to_game();
    }
    return within;
}

void ReviewMovesScreen::mark_moves() {
    if (reviewed_.review() != nullptr && !std::exchange(moves_marked_, true)) {
        std::vector<MoveGrade> grades(stepper_.plies());
        std::ranges::transform(reviewed_.review()->moves, grades.begin(),
                               [](const coach::MoveReview& move) { return grade_of(move); });
        stepper_.grade(grades);
    }
}

ui::AnyView ReviewMovesScreen::render(ui::Controls& controls) {
    mark_moves();
    const Color first = reviewed_.viewpoint();
    const bool flipped = (first == Color::Black) != turned_;
    // The best line keeps the worth of the position that it starts from.
    const int ply = stepper_.ply() - (showing_ == Showing::BestPlay ? 1 : 0);
    const std::vector<coach::Evaluation>& evaluations = reviewed_.evaluations();
    GameReview view{.board = board(flipped),
                    .flipped = flipped,
                    .share = white_share(evaluations.empty() ? coach::Evaluation{} : evaluations[ply]),
                    .graph = reviewed_.graph(controls, stepper_.ply(), [this](int chosen) { go_to(chosen); }),
                    .remark = remark(),
                    .moves = stepper_.history(controls)};
    for (const Color side : {first, opposite(first)}) {
        view.accuracies.push_back(
            side_accuracy(context().text, reviewed_.review(), side, reviewed_.player()));
    }
    if (!evaluations.empty()) {
        view.score = score_text(context().text, evaluations[ply]);
        view.spoken_score = tr("evaluation {0}", view.score);
    }
    add_buttons(view, controls);
    return view;
}

ChessBoard ReviewMovesScreen::board(bool flipped) const {
    const coach::MoveReview* move = shown_move();
    BoardLook look = move != nullptr && !line_ ? verdict_look(*move) : BoardLook{};
    look.flipped = flipped;
    return draw_board(context(), line_ ? line_->shown() : stepper_.shown(), look);
}

CoachRemark ReviewMovesScreen::remark() const {
    const text::Translator& text = context().text;
    const coach::Review* review = reviewed_.review();
    if (review == nullptr) {
        return reviewed_.excuse();
    }
    if (showing_ != Showing::Game) {
        const bool punishment = showing_ == Showing::Punishment;
        return {punishment ? tr("what goes wrong") : tr("the best play"), line_ ? line_->moves_so_far() : "",
                true, punishment ? grade_of(*shown_move()) : MoveGrade::Right};
    }
    if (shown_move() != nullptr) {
        return reviewed_.remark(stepper_.ply() - 1);
    }
    return {.title = tr("the game in brief"),
            .text = mistakes_text(text, *review, Color::White, reviewed_.player()) + "\n" +
                    mistakes_text(text, *review, Color::Black, reviewed_.player()),
            .graded = true};
}

void ReviewMovesScreen::add_buttons(GameReview& view, ui::Controls& controls) {
    const bool has_mistakes = !mistakes().empty();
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

    const coach::MoveReview* move = shown_move();
    const bool is_bad = move != nullptr && move->why;
    const std::array labels{tr("show me"), tr("best move"), tr("return")};
    view.show = controls.button(
        {.key = "showMe", .label = labels[static_cast<std::size_t>(showing_)], .enabled = move != nullptr},
        [this] { show_next_line(); });
    view.try_again = controls.button(
        {.key = "secondTry", .label = tr("try again"), .enabled = is_bad, .primary = is_bad}, [this] {
            return_to_game();
            open_second_try(chess_,
                            coach::puzzle_at(reviewed_.game(), *reviewed_.review(), stepper_.ply() - 1));
        });
}

}  // namespace parlor::chess
