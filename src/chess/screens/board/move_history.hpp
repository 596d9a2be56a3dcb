#pragma once

#include <span>
#include <vector>

#include "chess/rules/game.hpp"
#include "chess/screens/board/board_views.hpp"
#include "screens/controls.hpp"

namespace parlor::chess {

/// A game's moves in algebraic notation. It is slow to make, so keep it from one render to the next.
class NotatedMoves {
public:
    NotatedMoves() = default;
    /// `grades[n]` is for `game.moves()[n]`. Moves past the end of it count as sound.
    explicit NotatedMoves(const Game& game, std::span<const MoveGrade> grades = {});

    /// For a game in progress: the last move is shown, and none can be chosen.
    MoveHistory view(const text::Translator& text) const;
    /// For a game that is browsed. `on_choose` gets the number of plies to show.
    MoveHistory view(const text::Translator& text, ui::Controls& controls, int shown_ply,
                     ui::Controls::NumberHandler on_choose) const;

private:
    MoveHistory showing(const text::Translator& text, int ply) const;

    std::vector<MovePair> pairs_;
    int plies_ = 0;
};

}  // namespace parlor::chess
