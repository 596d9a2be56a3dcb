#include "chess/screens/review/whose_side_dialog.hpp"

#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/files/pgn_heading.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "chess/screens/setup/setup_views.hpp"

namespace parlor::chess {

WhoseSideDialog::WhoseSideDialog(ChessModule& chess, Sides sides)
    : Screen(chess.context(), Kind::Dialog),
      chess_(chess),
      sides_(std::move(sides)),
      chosen_(sides_[index(Color::White)].puzzles.empty() ? Color::Black : Color::White) {}

ui::AnyView WhoseSideDialog::render(ui::Controls& controls) {
    const bool metal = context().settings.get(metal_board);
    const ui::Control confirmation{.key = "confirm",
                                   .label = chosen().puzzles.empty() ? tr("done") : tr("practise"),
                                   .primary = true,
                                   .focused = true};
    return ui::PlainDialog{
        .title = tr("which side was yours?"),
        .blocks = {SidePicker{option(controls, Color::White, metal), option(controls, Color::Black, metal),
                              metal},
                   ui::TextBlock{outcome()}},
        .buttons = {controls.button(confirmation, [this] { go_ahead(); }), cancel_button(controls)}};
}

std::string WhoseSideDialog::outcome() const {
    const std::size_t count = chosen().puzzles.size();
    return dotted(chosen().name, count == 0
                                     ? tr("nothing to practise")
                                     : trn("{0} mistake to practise", "{0} mistakes to practise", count));
}

ui::Control WhoseSideDialog::option(ui::Controls& controls, Color side, bool metal) {
    return controls.button({.key = side == Color::White ? "white" : "black",
                            .label = side_name(context().text, side),
                            .icon = piece_art({side, PieceType::King}, metal),
                            .chosen = side == chosen_},
                           [this, side] {
                               chosen_ = side;
                               context().effects.say(outcome());
                           });
}

void WhoseSideDialog::go_ahead() {
    close();
    if (!chosen().puzzles.empty()) {
        open_practice(chess_, chosen().puzzles);
    }
}

}  // namespace parlor::chess
