#include "chess/screens/game/game_dialogs.hpp"

#include "chess/play/draw_offer.hpp"
#include "chess/screens/board/draw_board.hpp"
#include "chess/screens/game/match_status.hpp"
#include "chess/screens/game/save_dialog.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "chess/screens/setup/opponent_blocks.hpp"
#include "chess/screens/setup/setup_blocks.hpp"
#include "screens/option_blocks.hpp"

namespace parlor::chess {

void GameDialogs::open_menu() {
    screen_.open_dialog([this](ui::Controls& controls) {
        ui::PlainDialog dialog{
            .title = text_.tr("game menu"),
            .blocks = ui::in_rows_of_two(menu_entries(controls)),
            .buttons = {
                button(
                    controls,
                    {.key = "cancel", .label = text_.tr("back to game"), .primary = true, .focused = true}),
                button(controls, {.key = "mainMenu", .label = text_.tr("main menu")},
                       [this] { screen_.close(); })}};
        if (two_players()) {
            dialog.blocks.emplace_back(
                ui::setting_toggle(chess_.context(), controls,
                                   {.key = "facing", .label = text_.tr("face to face")}, face_to_face));
        } else if (std::holds_alternative<Resident>(match().terms().opponent)) {
            dialog.blocks.emplace_back(ui::setting_toggle(chess_.context(), controls,
                                                          {.key = "remarks", .label = text_.tr("remarks")},
                                                          opponent_remarks));
        }
        return dialog;
    });
}

void GameDialogs::open_result() {
    screen_.open_dialog([this](ui::Controls& controls) {
        ui::PlainDialog dialog{
            .title = result_title(),
            .message = ending_reason(text_, match()),
            .buttons =
                {button(
                     controls,
                     {.key = "playAgain", .label = text_.tr("play again"), .primary = true, .focused = true},
                     [this] { listener_.on_new_match(restarted(chess_, match())); }),
                 button(controls, {.key = "mainMenu", .label = text_.tr("menu")},
                        [this] { screen_.close(); })},
            .aside = true};
        dialog.blocks.emplace_back(ui::ButtonsBlock{
            {button(controls,
                    {.key = "review",
                     .label = text_.tr("review"),
                     .spoken = text_.tr("review the game"),
                     .enabled = !match().game().moves().empty()},
                    [this] { open_review(chess_, match()); }),
             button(
                 controls,
                 {.key = "viewBoard", .label = text_.tr("board"), .spoken = text_.tr("look at the board")}),
             button(controls, {.key = "share", .label = text_.tr("share")},
                    [this] { open_sharing(chess_, match()); })}});
        return dialog;
    });
}

void GameDialogs::ask_undo() {
    screen_.open_dialog([this](ui::Controls& controls) {
        const int fewest = match().can_undo(1) ? 1 : 2;
        const bool offers_both = fewest == 1 && match().can_undo(2);
        ui::PlainDialog dialog{
            .title = text_.tr("undo?"),
            .message = fewest == 1 ? text_.tr("This takes back the last move.")
                                   : text_.tr("This takes back your last move and the computer’s reply."),
            .buttons = {button(
                controls,
                {.key = "confirm",
                 .label = offers_both ? text_.tr("one move") : text_.trc("take moves back", "undo"),
                 .primary = true,
                 .focused = true},
                [this, fewest] { controller_.undo(fewest); })},
            .aside = true};
        if (offers_both) {
            dialog.message = text_.tr("Take back the last move, or the last move of each side.");
            dialog.buttons.push_back(button(controls, {.key = "undoTwo", .label = text_.tr("two moves")},
                                            [this] { controller_.undo(2); }));
        }
        dialog.buttons.push_back(
            button(controls, {.key = "cancel", .label = text_.trc("keep the moves", "cancel")}));
        return dialog;
    });
}

ui::Control GameDialogs::button(ui::Controls& controls, ui::Control control, ui::Handler on_press) {
    return controls.button(std::move(control), screen_.closing_dialog(std::move(on_press)));
}

std::vector<ui::Control> GameDialogs::menu_entries(ui::Controls& controls) {
    std::vector<ui::Control> entries;
    const auto add = [&](const char* key, std::string label, ui::Handler on_press) {
        entries.push_back(button(controls, {.key = key, .label = std::move(label)}, std::move(on_press)));
    };
    if (!two_players()) {
        add("changeLevel", text_.tr("level"), [this] { ask_level(); });
    }
    add("theme", text_.tr("theme"), [this] { open_theme(); });
    add("sound", text_.tr("sound"), [this] { open_sound(); });
    add("save", text_.tr("save"), [this] { screen_.open<SaveDialog>(chess_.context(), match()); });
    add("share", text_.tr("share"), [this] { open_sharing(chess_, match()); });
    add("typeMove", text_.tr("type a move"), listener_.on_type_move);
    add("reset", text_.tr("new game"), [this] { ask_reset(); });
    add("offerDraw", text_.tr("offer a draw"), [this] { ask_draw(); });
    add("resign", text_.tr("resign"), [this] { ask_resign(); });
    if (two_players() && !chess_.context().host.site_address().empty()) {
        add("playByLink", text_.tr("play by link"), [this] { open_game_by_link(chess_, match().game()); });
    }
    return entries;
}

std::string GameDialogs::result_title() const {
    const std::optional<Color> winner = match().outcome().value_or(Outcome{}).winner;
    if (!winner) {
        return text_.tr("draw");
    }
    if (two_players()) {
        return wins_text(text_, *winner);
    }
    return match().is_computer(*winner) ? computer_wins_text(text_, match(), text_.tr("the computer wins"))
                                        : text_.tr("you win");
}

void GameDialogs::ask(Question question) {
    screen_.open_dialog([this, asked = std::move(question)](ui::Controls& controls) {
        ui::PlainDialog dialog{
            .title = asked.title,
            .message = asked.message,
            .buttons = {button(controls,
                               {.key = "confirm", .label = asked.action, .primary = true, .focused = true},
                               asked.on_confirm),
                        screen_.cancel_button(controls)},
            .aside = asked.aside};
        if (asked.add_blocks) {
            asked.add_blocks(dialog.blocks, controls);
        }
        return dialog;
    });
}

void GameDialogs::ask_level() {
    setup_ = setup_of(chess_.context(), match());
    ask({.title = text_.tr("change level?"),
         .message = text_.tr("The game goes on from this position."),
         .action = text_.tr("change"),
         .on_confirm = [this] { controller_.change_opponent(confirm_opponent(chess_.context(), setup_)); },
         .add_blocks =
             [this](ui::Blocks& blocks, ui::Controls& controls) {
                 add_opponents(blocks, chess_.context(), controls, setup_, Portraits::Small);
             },
         .aside = false});
}

void GameDialogs::ask_reset() {
    setup_ = setup_of(chess_.context(), match());
    ask({.title = text_.tr("new game?"),
         .message = text_.tr("This game is discarded, and a new one starts."),
         .action = text_.trc("a short button", "new game"),
         .on_confirm = [this] { listener_.on_new_match(restarted(chess_, match(), setup_)); },
         .add_blocks =
             [this](ui::Blocks& blocks, ui::Controls& controls) {
                 add_game_options(blocks, chess_.context(), controls, setup_);
             }});
}

void GameDialogs::ask_draw() {
    const auto offer = [this] { controller_.offer_draw(); };
    if (two_players()) {
        ask({text_.tr("agree to a draw?"), text_.tr("If you both agree, the game ends here."),
             text_.tr("agree"), offer});
    } else {
        ask({text_.tr("offer a draw?"),
             text_.tr("The computer accepts after move {0}, unless it is ahead.", moves_before_draw_offers),
             text_.tr("offer"), offer});
    }
}

void GameDialogs::ask_resign() {
    std::string message = text_.tr("The computer wins this game.");
    if (!match().resignation().winner) {
        message = text_.tr("The other side cannot mate, so resigning is a draw.");
    } else if (two_players()) {
        message = match().position().side_to_move() == Color::White
                      ? text_.tr("White gives up, and Black wins.")
                      : text_.tr("Black gives up, and White wins.");
    }
    ask({text_.tr("resign?"), message, text_.tr("resign"), [this] { controller_.resign(); }});
}

void GameDialogs::open_options(std::string title,
                               std::function<void(ui::Blocks&, ui::Controls&)> add_blocks) {
    screen_.open_dialog(
        [this, heading = std::move(title), add = std::move(add_blocks)](ui::Controls& controls) {
            ui::PlainDialog dialog{
                .title = heading,
                .buttons = {button(
                    controls, {.key = "done", .label = text_.tr("done"), .primary = true, .focused = true})},
                .aside = true};
            add(dialog.blocks, controls);
            return dialog;
        });
}

void GameDialogs::open_theme() {
    open_options(text_.tr("theme"), [this](ui::Blocks& blocks, ui::Controls& controls) {
        blocks.push_back(theme_picker(chess_.context(), controls));
    });
}

void GameDialogs::open_sound() {
    open_options(text_.tr("sound"), [this](ui::Blocks& blocks, ui::Controls& controls) {
        ui::add_volumes(blocks, chess_.context(), controls);
    });
}

}  // namespace parlor::chess
