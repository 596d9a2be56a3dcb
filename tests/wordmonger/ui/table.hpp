#pragma once

#include "support/app_driver.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/simulated_player.hpp"
#include "wordmonger/rules/scene.hpp"
#include "wordmonger/saves/save.hpp"
#include "wordmonger/ui/run.hpp"

namespace parlor::wordmonger {

using testing::Pointer;

/// The real application, opened on WordMonger's menu, with ways to reach the board.
class Table : public testing::AppDriver {
public:
    explicit Table(const storage::Changes& stored = {}) : AppDriver({.game = "wordmonger"}, stored) {}

    /// Resumes `saved` and plays on.
    explicit Table(const State& saved)
        : Table(storage::Changes{{{"wordmonger.autosaves", "classic"}, encode(saved)}}) {
        reopen_run();
        click("resume");
    }

    /// From the menu to the saved run, which waits paused.
    void reopen_run() {
        click("play");
        click("resume");
        wait_for_text("paused");
    }

    Run& run() const { return *window().findChild<QQuickItem*>("gamePage")->property("run").value<Run*>(); }
    const State& state() const { return run().session().state(); }

    QPoint at(Cell place) const { return cell("board", board_size, place.column, place.row); }
    void swipe(Cell from, Cell to, Pointer pointer) { drag(at(from), at(to), pointer); }

    /// Makes a word's or a slide's gesture with the mouse.
    void give(const Command& command) {
        if (const auto* slide = std::get_if<SlideTile>(&command)) {
            swipe(slide->from, slide->to, Pointer::RightButton);
        } else {
            swipe(std::get<SubmitWord>(command).from, std::get<SubmitWord>(command).to, Pointer::Mouse);
        }
    }

    /// Makes a simulated expert's moves. Only the waiting between them is skipped.
    void play_out_the_level() {
        const auto expert = make_player(PlayerKind::Expert, Random(1), english_lexicon());
        while (run().phase() == Run::Playing) {
            if (const auto command = expert->act(state())) {
                give(*command);
            }
            run().skip(expert->ticks_per_action());
        }
    }

    /// The letters that the items of a row show, in lower case.
    std::string shown_row(int row) const {
        std::string letters;
        for (int column = 0; column < board_size; ++column) {
            const QQuickItem* tile = find(QString("tile%1%2").arg(column).arg(row));
            letters += tile == nullptr ? "." : tile->property("letter").toString().toLower().toStdString();
        }
        return letters;
    }
};

/// The first level's gems and reserve under a known board.
inline State dealt_state(const Rows& rows) {
    State state = start_run(1).state;
    const State placed = state_with(rows);
    for (const Cell cell : all_cells) {
        state.board[cell] = placed.board[cell];
    }
    if (state.board.tile_count() < cell_count) {
        state.reserve.clear();
    }
    return state;
}

/// One swap and one slide turn the fourth row into "quartze".
inline State almost_quartz() {
    return dealt_state({"teonsia", "ligdrem", "awenotc", "uqzarte", "nosilab", "ehivudr", "ypetogn"});
}

}  // namespace parlor::wordmonger
