#pragma once

#include <deque>

#include "chess/screens/library/game_list.hpp"
#include "screens/block_views.hpp"

namespace parlor::chess::library {

/// Reviews the player's own games one after another, on whatever page they are, for insights and practice.
class BackgroundReviews {
public:
    /// For one asking.
    static constexpr std::size_t most_games = 25;

    BackgroundReviews(ui::Context& context, GameLibrary& library) : context_(context), library_(library) {}

    /// The first games of `own` that are worth a review and have had none.
    std::vector<GamePlace> unreviewed(GameList& own) const;

    void start(const std::vector<GamePlace>& games);
    void stop();
    /// Nothing unless it is at work.
    std::optional<ui::ProgressBlock> progress() const;

private:
    void take_next();

    ui::Context& context_;
    GameLibrary& library_;
    std::deque<GamePlace> waiting_;
    std::size_t asked_ = 0;
    double share_of_game_ = 0;
    ui::JobSlot job_{context_.jobs};
};

}  // namespace parlor::chess::library
