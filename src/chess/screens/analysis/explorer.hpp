#pragma once

#include "chess/screens/analysis/analysis_jobs.hpp"
#include "chess/screens/analysis/analysis_views.hpp"
#include "chess/screens/chess_module.hpp"
#include "chess/screens/library/game_list.hpp"

namespace parlor::chess::study {

/// What is played in a position: by the book, by people of a rating, and in the player's own games.
class Explorer {
public:
    explicit Explorer(ChessModule& chess) : context_(chess.context()), own_(context_, chess.library()) {}

    void follow(const Game& game);
    void stop();

    ui::Blocks blocks(ui::Controls& controls, const std::function<void(Move)>& on_play);

private:
    int rating() const;
    void ask_people();
    /// Of the games that went on with this move in SAN, or with any.
    library::Tally record_after(const std::optional<std::string>& move) const;
    std::vector<Move> listed_moves() const;
    /// `family` is that of the opening in the heading.
    ExplorerRow row(Move move, const std::string& family) const;

    ui::Context& context_;
    std::optional<Game> game_;
    std::vector<Move> book_;
    std::vector<PopularMove> popular_;
    ui::JobSlot asking_{context_.jobs};
    library::GameList own_;
};

}  // namespace parlor::chess::study
