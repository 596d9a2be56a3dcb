#pragma once

// Saves and results for a test to start with.

#include <string>
#include <vector>

#include "base/random.hpp"
#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/rating.hpp"
#include "chess/saves/save_slots.hpp"

namespace parlor::testing {

inline constexpr chess::Timestamp save_time =
    std::chrono::sys_days(std::chrono::year(2027) / 3 / 8) + std::chrono::hours(18);

/// White mates with h5f7.
inline chess::Match one_move_from_mate(std::uint64_t id) {
    return chess::Match({.id = id, .game = chess::test::played("e4 e5 Bc4 Nc6 Qh5 Nf6")});
}

inline storage::Entries stored_autosave(const chess::Match& match) {
    return {{chess::autosave_key(match.terms().mode), encode_match(match, save_time)}};
}

/// Newest first, with match ids from 1.
inline storage::Entries stored_slots(const std::vector<std::string>& names) {
    storage::Entries stored;
    for (const std::string& name : names) {
        const std::size_t place = stored.size();
        stored[chess::slot_key(name)] =
            encode_match(one_move_from_mate(place + 1), save_time - std::chrono::hours(place));
    }
    return stored;
}

/// Fool's mates against "match me", of which the player wins about two in three.
inline storage::Entries stored_career(int games) {
    storage::Store store;
    Random random(3);
    for (int game = 0; game < games; ++game) {
        const chess::Match match(
            {.id = random.next(),
             .terms = {.opponent = chess::matched_to(chess::load_results(store).readable),
                       .player = random.chance(2, 3) ? chess::Color::Black : chess::Color::White},
             .game = chess::test::played("f3 e5 g4 Qh4")});
        store.commit(progress_changes(store, match, save_time));
    }
    return store.entries();
}

/// One win as White against the easy level, in four moves.
inline storage::Entries stored_win() {
    storage::Store store;
    const chess::Match match({.id = 1, .game = chess::test::played("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")});
    store.commit(progress_changes(store, match, save_time));
    return store.entries();
}

inline std::optional<chess::Match> autosave_in(const storage::Entries& stored, chess::Mode mode) {
    return load_autosave(storage::Store(stored), mode).value_or(std::nullopt);
}

}  // namespace parlor::testing
