#pragma once

#include <string>
#include <string_view>

#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/screens/game/game_screen.hpp"
#include "support/app_driver.hpp"

namespace parlor::chess::test {

/// The application at its chess menu, with short ways to play a game.
class ChessDriver : public testing::AppDriver {
public:
    explicit ChessDriver(const storage::Changes& stored = {})
        : AppDriver({.game = "chess"}, entries_of(stored)) {}
    /// At the board, with `match` resumed.
    explicit ChessDriver(const Match& match) : ChessDriver(autosave_changes(match)) {
        resume(match.terms().mode);
    }

    void press_all(std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            press(key);
        }
    }
    /// From the menu.
    void resume(Mode mode) {
        press_all({mode == Mode::SinglePlayer ? "singlePlayer" : "twoPlayer", "resume"});
    }
    /// Chooses `entry` in the game menu, and confirms.
    void confirm_in_menu(const char* entry) { press_all({"menu", entry, "confirm"}); }

    /// On any screen whose board takes moves.
    void tap(std::string_view square) { choose("board", index(parse_square(square).value())); }
    /// In coordinates: "e2e4 e7e5".
    void tap_moves(std::string_view moves) {
        for (const std::string_view move : split_words(moves)) {
            tap(move.substr(0, 2));
            tap(move.substr(2, 2));
        }
    }
    /// In any notation: "e4 e5 Nf3".
    void type_moves(std::string_view moves) {
        for (const std::string_view move : split_words(moves)) {
            if (!has("moveField")) {
                send(input::Edit{"typeMove", ""});
            }
            type("moveField", std::string(move));
            press("moveField");
        }
    }
    /// Of a classic level.
    void await_reply() { pass(least_reply_time); }
    /// After a game's end, until its dialog is open.
    void await_result() { pass(GameScreen::result_delay); }

    ChessGameView game() const { return page<ChessGameView>(); }
    /// What a screen reader says of a square of the game's board.
    std::string spoken(std::string_view square) const {
        return game().board.squares.at(index(parse_square(square).value())).spoken;
    }
    /// The autosave on the disk. Throws if there is none.
    Match autosave(Mode mode = Mode::SinglePlayer) const {
        return load_autosave(storage::Store(host.stored), mode).value().value();
    }

private:
    static storage::Entries entries_of(const storage::Changes& changes) {
        storage::Store store;
        store.commit(changes);
        return store.entries();
    }
};

/// A match between two players, after `moves`.
inline Match two_player_match(std::string_view moves = "", std::string_view fen = start_fen) {
    return Match({.terms = {.mode = Mode::TwoPlayer}, .game = played(moves, fen)});
}

}  // namespace parlor::chess::test
