#pragma once

#include "chess/screens/chess_module.hpp"
#include "chess/screens/library/game_stepper.hpp"
#include "chess/screens/library/pgn_heading.hpp"

namespace parlor::chess {

/// An opened game or position: to step through, play on from, review or share.
class ViewerScreen : public ui::Screen {
public:
    ViewerScreen(ChessModule& chess, PgnGame game);

    std::string title() const override;
    ui::AnyView render(ui::Controls& controls) override;

private:
    std::string comment() const;
    std::vector<ui::Control> buttons(ui::Controls& controls);

    ChessModule& chess_;
    PgnHeading heading_;
    GameStepper stepper_;
    bool flipped_ = false;
};

}  // namespace parlor::chess
