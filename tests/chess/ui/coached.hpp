#pragma once

#include "chess/notation/move_reader.hpp"
#include "chess/notation/text.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"
#include "chess/ui/chess_game.hpp"
#include "support/app_driver.hpp"

namespace parlor::testing {

/// Black's third move allows mate in one.
inline constexpr const char* scholars_mate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";
/// White's second move gives a bishop away.
inline constexpr const char* lost_bishop = "e4 e5 Ba6 Nxa6";
/// Both sides go wrong in several ways.
inline constexpr const char* eventful_game =
    "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Nf6 Nxh8 d5 Bxd5 Bg4 f3 Bxf3 Bf7+ Ke7 Rxf3 Nxf3+ Qxf3 Qxf3 "
    "d3 Qh1+ Ke2 Qxc1 Nc3 Qxa1";

inline chess::Coach& coach_of(const AppDriver& app) {
    return *app.window().property("chess").value<chess::ChessGame*>()->coach();
}

/// Makes analysis shallow, and so quick. A restart undoes it.
inline void hurry_coach(const AppDriver& app) {
    coach_of(app).set_effort({.nodes = 10'000, .threads = 1});
}

/// Makes analysis go on until it is cancelled.
inline void stall_coach(const AppDriver& app) {
    coach_of(app).set_effort({.nodes = 1'000'000'000'000, .threads = 1});
}

/// A match against the computer after these moves, in SAN.
inline chess::Match match_after(std::string_view moves, chess::Color player, std::uint64_t id = 1) {
    chess::Match match({.id = id, .terms = {.player = player}});
    for (const std::string_view move : chess::split_words(moves)) {
        match.play(chess::read_move(match.position(), move).value());
    }
    return match;
}

/// What is stored once the player has lost each of these games, by mate or by resigning.
inline storage::Changes with_losses(std::initializer_list<std::pair<const char*, chess::Color>> games) {
    storage::Store store;
    const chess::Timestamp time(std::chrono::seconds(test_time().toSecsSinceEpoch()));
    std::uint64_t id = 0;
    for (const auto& [moves, player] : games) {
        chess::Match match = match_after(moves, player, ++id);
        match.resign();
        store.commit(chess::progress_changes(store, match, time));
        chess::remember_game(store, match, time);
    }
    storage::Changes stored;
    for (const char* collection : {"chess.results", "chess.recent"}) {
        for (const auto& [name, text] : store.list(collection)) {
            stored[{collection, name}] = text;
        }
    }
    return stored;
}

}  // namespace parlor::testing
