#pragma once

#include <functional>
#include <vector>

#include "chess/rules/game.hpp"
#include "chess/screens/board/board_views.hpp"
#include "screens/controls.hpp"

namespace parlor::chess {

/// A line of moves in algebraic notation. It is slow to make, so keep it from one render to the next.
class NotatedMoves {
public:
    using KeyHandler = std::function<void(input::KeyName)>;

    NotatedMoves() = default;
    explicit NotatedMoves(const Game& game);
    NotatedMoves(const Position& start, std::vector<ListedMove> moves);

    /// `on_choose` gets the number of plies to show. `on_key` gets Left and Right from the two buttons, and
    /// any `KeyPress` on "steps".
    MoveSteps steps(const text::Translator& text, ui::Controls& controls, int shown_ply,
                    ui::Controls::NumberHandler on_choose, const KeyHandler& on_key) const;

private:
    std::vector<MovePair> pairs_;
    int plies_ = 0;
};

}  // namespace parlor::chess
