#include "chess/screens/library/viewer_screen.hpp"

#include "chess/rules/dead_position.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/library/library_views.hpp"
#include "chess/screens/library/play_on_dialog.hpp"
#include "chess/screens/library/share_dialog.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"

namespace parlor::chess {

ViewerScreen::ViewerScreen(ChessModule& chess, PgnGame game)
    : Screen(chess.context()),
      chess_(chess),
      heading_(heading_of(game)),
      stepper_(context(), std::move(game), [this] { context().effects.say(comment()); }) {}

std::string ViewerScreen::title() const {
    return heading_.is_position ? tr("position")
                                : players_text(context().text, heading_.white, heading_.black);
}

std::string ViewerScreen::comment() const {
    const std::string written = comment_at(stepper_.game(), stepper_.ply());
    const std::string warnings = stepper_.ply() == 0 ? warnings_text(context().text, stepper_.game()) : "";
    return warnings.empty() || written.empty() ? warnings + written : warnings + "\n" + written;
}

ui::AnyView ViewerScreen::render(ui::Controls& controls) {
    using enum GameStepper::Step;
    const Color turn = stepper_.shown().position.side_to_move();
    return GameViewer{
        .board = draw_board(context(), stepper_.shown(), {.flipped = flipped_}),
        .occasion = dotted(heading_.occasion, heading_.result),
        .shown_move = stepper_.ply() == 0 ? to_move_text(context().text, turn) : stepper_.numbered_move(),
        .comment = comment(),
        .moves = stepper_.plies() > 0 ? std::optional(stepper_.history(controls)) : std::nullopt,
        .to_start = stepper_.button(controls, ToStart),
        .back = stepper_.button(controls, Back),
        .forward = stepper_.button(controls, Forward),
        .to_end = stepper_.button(controls, ToEnd),
        .buttons = buttons(controls)};
}

std::vector<ui::Control> ViewerScreen::buttons(ui::Controls& controls) {
    const bool playable =
        Game(stepper_.shown().position).status() == Status::Ongoing && !is_locked(stepper_.shown().position);
    std::vector all{
        controls.button({.key = "playOn", .label = tr("play on"), .enabled = playable, .primary = true},
                        [this] { open<PlayOnDialog>(chess_, stepper_.shown().position); })};
    if (stepper_.plies() > 0) {
        all.push_back(controls.button({.key = "review", .label = tr("review")},
                                      [this] { open_review(chess_, stepper_.game()); }));
    }
    all.push_back(controls.button({.key = "flip", .label = tr("flip"), .focused = stepper_.plies() == 0},
                                  [this] { flipped_ = !flipped_; }));
    all.push_back(controls.button({.key = "share", .label = tr("share")}, [this] {
        open<ShareDialog>(context(), stepper_.game(), stepper_.shown().position);
    }));
    return all;
}

}  // namespace parlor::chess
