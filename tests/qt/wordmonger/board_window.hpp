#pragma once

#include "qt/support/window_driver.hpp"
#include "wordmonger/screens/game/run_views.hpp"
#include "wordmonger/screens/prepared_runs.hpp"

namespace parlor::wordmonger {

using testing::Pointer;

/// The real window, opened on WordMonger's menu, with ways to reach the board.
class BoardWindow : public testing::WindowDriver {
public:
    explicit BoardWindow(const storage::Changes& stored = {})
        : WindowDriver({.launch = {.game = "wordmonger"}}, stored) {}

    /// Resumes `saved`, a classic run, and plays on.
    explicit BoardWindow(const State& saved) : BoardWindow(storage::Changes{autosave_of(saved)}) {
        click("play");
        click("resume");
        item("board");
    }

    const RunView& run() const { return page_view().as<WordMongerGameView>()->run; }

    QPoint at(Cell place) const { return cell("board", board_size, place.column, place.row); }
    void swipe(Cell from, Cell to, Pointer pointer) { drag(at(from), at(to), pointer); }
};

}  // namespace parlor::wordmonger
