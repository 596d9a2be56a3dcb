#include "chess/screens/setup/setup_screen.hpp"

#include "chess/notation/fen.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/routes.hpp"
#include "chess/screens/setup/opponent_blocks.hpp"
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
    ui::Blocks blocks;
    add_opponents(blocks, context(), controls, setup_, Portraits::Large);
    blocks.push_back(side_picker(context(), controls, setup_));
    add_game_options(blocks, context(), controls, setup_);
    blocks.push_back(odds_link(context(), controls, setup_));
    const Color at_foot = setup_.either_side ? Color::White : setup_.player;
    const Position start = at_odds(previewed_start(setup_.variant), setup_.odds,
                                   setup_.player_gives_odds ? at_foot : opposite(at_foot));
    return ui::PlainPage{
        .blocks = std::move(blocks),
        .footer = {controls.button({.key = "play", .label = tr("play"), .primary = true, .focused = true},
                                   [this] { play(); })},
        .aside = draw_board(context(), TrackedPosition(start),
                            {.key = "preview", .flipped = at_foot == Color::Black, .explorable = false})};
}

void SetupScreen::play() {
    close();
    open_game(chess_, new_match(chess_, setup_));
}

}  // namespace parlor::chess
