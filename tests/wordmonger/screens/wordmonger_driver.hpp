#pragma once

#include <cctype>
#include <chrono>

#include "support/app_driver.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/hint.hpp"
#include "wordmonger/play/players/simulated_player.hpp"
#include "wordmonger/screens/game/countdowns.hpp"
#include "wordmonger/screens/game/run_views.hpp"
#include "wordmonger/screens/prepared_runs.hpp"

namespace parlor::wordmonger {

/// The application, opened on WordMonger's menu, with ways to play a run.
class WordMongerDriver : public testing::AppDriver {
public:
    explicit WordMongerDriver(storage::Entries stored = {})
        : AppDriver({.game = "wordmonger"}, std::move(stored)) {}

    /// Resumes `saved`, which is classic or relaxed, and plays on.
    explicit WordMongerDriver(const State& saved, storage::Entries stored = {})
        : WordMongerDriver(with_autosave(saved, std::move(stored))) {
        reopen_run(saved.mode);
    }

    /// From the menu into the saved run.
    void reopen_run(Mode mode = Mode::Classic) {
        press(mode == Mode::Relaxed ? "relaxed" : "play");
        press("resume");
    }

    RunView run() const { return page<WordMongerGameView>().run; }
    bool is_playing() const { return run().board.time_passes; }

    /// The run as it was last saved, which is after each move and whenever time stops.
    State saved(Mode mode = Mode::Classic) const {
        return decode(host.stored.at(mode_key(run_collection, mode))).value();
    }

    /// The run at this tick. A pause, which saves it, is the way to see it.
    State pause_and_look(Mode mode = Mode::Classic) {
        press("pause");
        State state = saved(mode);
        press("resume");
        return state;
    }

    /// The letters that a row of the board shows, in lower case.
    std::string shown_row(int row) const {
        std::string letters(board_size, '.');
        for (const BoardTile& tile : run().board.tiles) {
            if (const Cell cell = all_cells.at(tile.cell); cell.row == row && !tile.letter.empty()) {
                letters[cell.column] = static_cast<char>(std::tolower(tile.letter.front()));
            }
        }
        return letters;
    }

    void point(input::PointerPhase phase, Cell cell, bool secondary = false) {
        send(input::Pointer{"board", phase, 0, cell.column + 0.5, cell.row + 0.5, secondary});
    }
    void key(input::KeyName name, bool shift = false) { send(input::KeyPress{"board", name, shift}); }

    /// Spells a word, or swaps two neighbours.
    void swipe(Cell from, Cell to) {
        drag("board", from.column + 0.5, from.row + 0.5, to.column + 0.5, to.row + 0.5);
    }

    /// With the right button, which needs no hold.
    void slide(Cell from, Cell to) {
        point(input::PointerPhase::Down, from, true);
        point(input::PointerPhase::Move, to);
        point(input::PointerPhase::Up, to, true);
    }

    /// Plays the best word that is within one slide, and returns it.
    std::string play_best_word(Mode mode = Mode::Classic) {
        const Offer best = best_hint(pause_and_look(mode), english_lexicon()).value();
        if (best.slide) {
            slide(best.slide->from, best.slide->to);
        }
        swipe(best.submit.from, best.submit.to);
        return best.scored.word;
    }

    /// Makes a simulated expert's moves until a dialog ends the level or the run.
    void play_out_the_level(Mode mode = Mode::Classic) {
        const auto expert = make_player(PlayerKind::Expert, Random(1), english_lexicon());
        while (is_playing()) {
            const auto command = expert->act(pause_and_look(mode));
            if (const auto* move = command ? std::get_if<SlideTile>(&*command) : nullptr) {
                slide(move->from, move->to);
            } else if (const auto* word = command ? std::get_if<SubmitWord>(&*command) : nullptr) {
                swipe(word->from, word->to);
            }
            pass(tick_time * (is_playing() ? expert->ticks_per_action() : 0));
        }
        wait_for_dialog();
    }

    /// Lets time pass until a dialog ends the level or the run.
    void wait_for_dialog() {
        const Uptime deadline = host.elapsed + std::chrono::minutes(30);
        while (!has_dialog()) {
            if (host.elapsed > deadline) {
                throw std::runtime_error("waited in vain for a dialog");
            }
            pass(std::chrono::milliseconds(100));
        }
    }

    /// Plays nothing more, until a bomb or the last level brings the game-over dialog.
    void let_the_run_end() {
        for (wait_for_dialog(); has("nextLevel"); wait_for_dialog()) {
            press("nextLevel");
        }
    }

private:
    static storage::Entries with_autosave(const State& state, storage::Entries stored) {
        stored.insert(autosave_of(state));
        return stored;
    }
};

}  // namespace parlor::wordmonger
