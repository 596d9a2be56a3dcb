#include "chess/screens/analysis/play_on_dialog.hpp"

#include "chess/saves/autosave.hpp"
#include "chess/screens/routes.hpp"
#include "chess/screens/setup/opponent_blocks.hpp"

namespace parlor::chess {

PlayOnDialog::PlayOnDialog(ChessModule& chess, const Position& position)
    : Screen(chess.context(), Kind::Dialog),
      chess_(chess),
      position_(position),
      setup_(usual_setup(context())) {}

ui::AnyView PlayOnDialog::render(ui::Controls& controls) {
    ui::PlainDialog dialog{
        .title = tr("play on from here"),
        .blocks = {ui::ChoiceBlock{
            {mode_option(controls, Mode::SinglePlayer, "againstComputer", tr("single player")),
             mode_option(controls, Mode::TwoPlayer, "againstFriend", tr("two player"))}}},
        .buttons = {controls.button({.key = "confirm", .label = tr("play"), .primary = true, .focused = true},
                                    [this] { play(); }),
                    cancel_button(controls)}};
    if (context().store.contains(autosave_key(setup_.mode))) {
        dialog.blocks.emplace_back(
            ui::TextBlock{tr("This replaces your game in progress."), ui::Tone::Warning});
    }
    if (setup_.mode == Mode::SinglePlayer) {
        add_opponents(dialog.blocks, context(), controls, setup_, Portraits::Small);
    }
    return dialog;
}

ui::Control PlayOnDialog::mode_option(ui::Controls& controls, Mode mode, std::string key, std::string label) {
    return controls.button({.key = std::move(key), .label = std::move(label), .chosen = setup_.mode == mode},
                           [this, mode] { setup_.mode = mode; });
}

void PlayOnDialog::play() {
    close();
    open_game(chess_, new_match_from(chess_, setup_, position_));
}

}  // namespace parlor::chess
