#pragma once

#include "chess/screens/setup/match_setup.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

/// Sets up a game against the computer, and gives way to it.
class SetupScreen : public ui::Screen {
public:
    explicit SetupScreen(ChessModule& chess)
        : Screen(chess.context()), chess_(chess), setup_(usual_setup(chess.context())) {}

    std::string title() const override { return tr("new game"); }
    ui::AnyView render(ui::Controls& controls) override;

private:
    void play();

    ChessModule& chess_;
    MatchSetup setup_;
};

}  // namespace parlor::chess
