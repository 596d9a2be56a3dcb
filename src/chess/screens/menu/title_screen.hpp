#pragma once

#include "chess/screens/chess_module.hpp"

namespace parlor::chess {

/// The castle, which gives way to the menu by itself, or at a touch or a key.
class TitleScreen : public ui::Screen {
public:
    explicit TitleScreen(ChessModule& chess)
        : Screen(chess.context()), chess_(chess), timer_(chess.context().timers) {}

    std::string title() const override { return tr("chess"); }
    std::optional<ui::Scheme> scheme() const override { return ui::Scheme::Amber; }
    ui::AnyView render(ui::Controls& controls) override;
    void activated() override;
    void deactivated() override { timer_.stop(); }

private:
    void show_menu();

    ChessModule& chess_;
    ui::Timer timer_;
};

}  // namespace parlor::chess
