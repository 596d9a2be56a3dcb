#pragma once

#include <span>
#include <string>

#include "chess/screens/board/tracked_position.hpp"
#include "screens/context.hpp"

namespace parlor::chess::study {

/// Plays a side line on the board, a move at a time, and says each move.
class LinePlayer {
public:
    /// The line starts after `plies` moves of `game`. Its first move is shown at once.
    LinePlayer(ui::Context& context, const Game& game, int plies, std::span<const Move> line,
               std::function<void(const Position&)> on_show);

    /// Stops the play, and goes one move on or back. False if that would be before the first.
    bool step(bool forward);
    void pause() { timer_.stop(); }

    const TrackedPosition& shown() const { return shown_; }
    /// Up to the one that is shown.
    std::vector<Move> moves() const {
        return {game_.moves().begin() + start_, game_.moves().begin() + plies_};
    }
    /// The same, numbered.
    std::string moves_so_far() const;

private:
    void show(int plies);
    void play_on();

    ui::Context& context_;
    std::function<void(const Position&)> on_show_;
    Game game_;
    int start_;
    int plies_ = 0;
    TrackedPosition shown_;
    ui::Timer timer_{context_.timers};
};

}  // namespace parlor::chess::study
