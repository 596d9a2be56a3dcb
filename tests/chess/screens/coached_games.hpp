#pragma once

// Games with known mistakes, for the tests of review and practice.

#include <initializer_list>
#include <utility>

#include "chess/notation/move_reader.hpp"
#include "chess/notation/text.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"

namespace parlor::testing {

/// Black's third move allows mate in one.
inline constexpr const char* scholars_mate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";
/// White's third move leaves a queen that it could have taken.
inline constexpr const char* missed_queen = "e4 e5 Nf3 Qg5 a3";
/// Both sides go wrong in several ways.
inline constexpr const char* eventful_game =
    "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Nf6 Nxh8 d5 Bxd5 Bg4 f3 Bxf3 Bf7+ Ke7 Rxf3 Nxf3+ Qxf3 Qxf3 "
    "d3 Qh1+ Ke2 Qxc1 Nc3 Qxa1";

/// Shallow, and so quick, but enough to find those mistakes.
inline constexpr std::uint64_t hurried_nodes = 10'000;

/// The time at which both drivers start.
inline constexpr chess::Timestamp time_of_games =
    std::chrono::sys_days(std::chrono::year(2027) / 3 / 9) + std::chrono::hours(12);

/// A match after these moves, in SAN.
inline chess::Match match_of_moves(std::string_view moves, const chess::Terms& terms, std::uint64_t id = 1) {
    chess::Match match({.id = id, .terms = terms});
    for (const std::string_view move : chess::split_words(moves)) {
        match.play(chess::read_move(match.position(), move).value());
    }
    return match;
}

/// Stores a match as the game screen does when it ends. One that is not over is resigned.
inline void store_finished(storage::Store& store, chess::Match match) {
    match.resign();
    store.commit(chess::progress_changes(store, match, time_of_games));
    chess::remember_game(store, match, time_of_games);
}

using LostGames = std::initializer_list<std::pair<const char*, chess::Color>>;

/// Stores each of these games as lost by the side given, against the computer.
inline void store_losses(storage::Store& store, LostGames games) {
    std::uint64_t id = 0;
    for (const auto& [moves, player] : games) {
        store_finished(store, match_of_moves(moves, {.player = player}, ++id));
    }
}

inline storage::Changes with_losses(LostGames games) {
    storage::Store store;
    store_losses(store, games);
    return store.take_changes();
}

}  // namespace parlor::testing
