#pragma once

#include <string>

#include "chess/pgn/pgn_game.hpp"
#include "screens/screen.hpp"

namespace parlor::chess {

/// Copies or saves a game, or one position of it, for other chess programs.
class ShareDialog : public ui::Screen {
public:
    enum class Notes { AsTheyAre, WithReview };

    /// An empty `link` is not offered.
    ShareDialog(ui::Context& context, const PgnGame& game, const Position& position,
                Notes notes = Notes::AsTheyAre, std::string link = {});

    ui::AnyView render(ui::Controls& controls) override;

private:
    void copy(const std::string& text, std::string outcome);
    void save();

    std::string pgn_;
    std::string fen_;
    Notes notes_;
    std::string link_;
    std::string outcome_;
};

}  // namespace parlor::chess
