#pragma once

#include <memory>

#include "chess/screens/analysis/open_game.hpp"
#include "screens/screen.hpp"

namespace parlor::chess::study {

/// What can be done with an open game, besides what its board has buttons for.
class AnalysisMenu : public ui::Screen {
public:
    /// What it asks of the board under it.
    struct Listener {
        ui::Handler on_flip;
        ui::Handler on_threat;
        ui::Handler on_review;
        ui::Handler on_type_move;
    };

    AnalysisMenu(ChessModule& chess, OpenGame& game, Listener listener);

    ui::AnyView render(ui::Controls& controls) override;

private:
    void share();

    ChessModule& chess_;
    OpenGame& game_;
    Listener listener_;
    std::vector<std::string> outside_engines_;
};

/// Whether a match could start from it.
bool is_playable(const Position& position);

}  // namespace parlor::chess::study
