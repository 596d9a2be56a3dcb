#pragma once

#include <string_view>

#include "chess/play/match.hpp"
#include "support/app_driver.hpp"

namespace parlor::testing {

/// The name of the control that chooses a `Chess::Level`.
inline QString level_button(int level) {
    return "level" + QString::number(level);
}

/// The real application at its chess menu, with reduced motion unless `animated`.
class ChessDriver : public AppDriver {
public:
    explicit ChessDriver(storage::Changes stored = {}, bool animated = false);

    /// From the menu, resumes the match of this mode.
    void resume(chess::Mode mode);
    /// Clicks `entry` in the game menu, and confirms.
    void confirm_in_menu(const QString& entry);

    QPoint middle_of(std::string_view square) const;
    /// Moves are coordinates: "e2e4 e7e5".
    void tap_moves(std::string_view moves, Pointer pointer = Pointer::Mouse);
    void drag_moves(std::string_view moves, Pointer pointer);

    /// What a screen reader says of a square.
    QString spoken(const QString& square) const;
    /// The match on the screen.
    const chess::Match& match() const;
    void wait_for_plies(std::size_t plies) const;
};

}  // namespace parlor::testing
