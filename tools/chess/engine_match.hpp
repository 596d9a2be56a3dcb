#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "native/engines/uci_engine.hpp"
#include "tools/chess/sequential_test.hpp"

namespace parlor::chess::tools {

struct Contestant {
    EngineSpec engine;
    SearchLimits limits;  ///< for each move
};

/// One game to be played.
struct Fixture {
    Game opening;
    Color first_plays = Color::White;  ///< the first contestant's colour
    bool adjudicated = false;          ///< it may end early, on the engines' own scores
};

struct PlayedGame {
    std::size_t fixture = 0;  ///< its place in the list
    Game game;
    std::optional<Color> winner;
    std::optional<EngineFault> fault;  ///< the loser's, if it lost by one
    bool ended_early = false;
};

struct MatchResult {
    Tally tally;  ///< the first contestant's
    int faults = 0;
};

/// `games` fixtures: each opening twice with colours swapped, and round again if they run out.
std::vector<Fixture> paired_fixtures(const std::vector<Game>& openings, int games, bool adjudicated = false);

/// Such as "1-0 checkmate after 61 plies".
std::string describe(const PlayedGame& played);

/// Plays the fixtures, `concurrency` at a time, by Parlor's rules. An engine that crashes, hangs
/// or moves illegally loses that game and is started again; one that cannot be set up ends the match with
/// an error. `on_game` is called for one game at a time, from any thread. With a `test`, the match ends at
/// its verdict, and games that end later are not counted.
Result<MatchResult> play_match(const std::array<Contestant, 2>& contestants,
                               const std::vector<Fixture>& fixtures, int concurrency,
                               const std::function<void(const PlayedGame&)>& on_game,
                               const std::optional<SequentialTest>& test = {});

}  // namespace parlor::chess::tools
