#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "native/threads/system_workers.hpp"
#include "tools/chess/human/people.hpp"

namespace parlor::chess::tools {

/// Calls `visit(tools, decision, notes)` for every move of the games, on all the cores, and gives all the
/// notes in the games' order. Each thread has the `tools` that `make_tools` returns.
template <class Note, class MakeTools, class Visit>
std::vector<Note> note_each_move(std::span<const RatedGame> games, const MakeTools& make_tools,
                                 const Visit& visit) {
    std::vector<std::vector<Note>> by_game(games.size());
    std::atomic<std::size_t> next = 0;
    const Workers workers = system_workers();
    workers.run(workers.cores, [&](int /*worker*/) {
        auto tools = make_tools();
        for (std::size_t number = next++; number < games.size(); number = next++) {
            const Game game = games[number].replay();
            for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
                visit(tools, Decision(games[number], game, ply), by_game[number]);
            }
        }
    });
    std::vector<Note> notes;
    for (std::vector<Note>& some : by_game) {
        std::ranges::move(some, std::back_inserter(notes));
        std::vector<Note>().swap(some);
    }
    return notes;
}

}  // namespace parlor::chess::tools
