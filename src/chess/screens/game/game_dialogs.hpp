#pragma once

#include <functional>

#include "chess/screens/chess_module.hpp"
#include "chess/screens/game/match_controller.hpp"
#include "chess/screens/setup/match_setup.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

/// The game screen's menu, its questions and its result.
class GameDialogs {
public:
    /// What the dialogs ask of the screen.
    struct Listener {
        std::function<void(Match)> on_new_match;
        ui::Handler on_type_move;
    };

    GameDialogs(ChessModule& chess, ui::Screen& screen, MatchController& controller, Listener listener)
        : chess_(chess), screen_(screen), controller_(controller), listener_(std::move(listener)) {}

    void open_menu();
    void open_result();
    void ask_undo();

private:
    /// Asked beside the board, unless it is too tall for that.
    struct Question {
        std::string title;
        std::string message;
        /// The label of the button that goes ahead.
        std::string action;
        ui::Handler on_confirm;
        std::function<void(ui::Blocks&, ui::Controls&)> add_blocks{};
        bool aside = true;
    };

    const Match& match() const { return controller_.match(); }
    bool two_players() const { return match().terms().mode == Mode::TwoPlayer; }
    /// A button that closes the dialog before it acts.
    ui::Control button(ui::Controls& controls, ui::Control control, ui::Handler on_press = {});

    std::vector<ui::Control> menu_entries(ui::Controls& controls);
    std::string result_title() const;
    void ask(Question question);
    void ask_level();
    void ask_reset();
    void ask_draw();
    void ask_resign();
    /// For options that take effect at once.
    void open_options(std::string title, std::function<void(ui::Blocks&, ui::Controls&)> add_blocks);
    void open_theme();
    void open_sound();

    ChessModule& chess_;
    ui::Screen& screen_;
    MatchController& controller_;
    Listener listener_;
    const text::Translator& text_ = chess_.context().text;
    /// What the dialog for a level or a reset is editing.
    MatchSetup setup_;
};

}  // namespace parlor::chess
