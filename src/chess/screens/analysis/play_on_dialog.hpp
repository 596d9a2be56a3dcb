#pragma once

#include "chess/screens/setup/match_setup.hpp"

namespace parlor::chess {

/// Chooses an opponent, and starts a match from a position.
class PlayOnDialog : public ui::Screen {
public:
    PlayOnDialog(ChessModule& chess, const Position& position);

    ui::AnyView render(ui::Controls& controls) override;

private:
    ui::Control mode_option(ui::Controls& controls, Mode mode, std::string key, std::string label);
    void play();

    ChessModule& chess_;
    Position position_;
    MatchSetup setup_;
};

}  // namespace parlor::chess
