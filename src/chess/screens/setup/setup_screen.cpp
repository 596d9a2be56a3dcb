#include "chess/screens/setup/setup_screen.hpp"

#include "chess/notation/fen.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/routes.hpp"
#include "chess/screens/setup/setup_blocks.hpp"

namespace parlor::chess {
namespace {

/// One of Chess960's arrays stands for them all.
Position previewed_start(Variant variant) {
    return variant == Variant::Chess960 ? *parse_fen("nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w")
                                        : Position::initial();
}

}  // namespace

ui::AnyView SetupScreen::render(ui::Controls& controls) {
    ui::Blocks blocks{opponent_picker(context(), controls, setup_, tr("opponent")),
                      ui::HeadingBlock{tr("play as")}, side_picker(context(), controls, setup_)};
    add_game_options(blocks, context(), controls, setup_);
    return ui::PlainPage{
        .blocks = std::move(blocks),
        .footer = {controls.button({.key = "play", .label = tr("play"), .primary = true, .focused = true},
                                   [this] { play(); })},
        .aside =
            draw_board(context(), TrackedPosition(previewed_start(setup_.variant)),
                       {.key = "preview", .flipped = setup_.player == Color::Black, .explorable = false})};
}

void SetupScreen::play() {
    close();
    open_game(chess_, new_match(chess_, setup_));
}

}  // namespace parlor::chess
