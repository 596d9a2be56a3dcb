#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/session.hpp"
#include "wordmonger/rules/scene.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::wordmonger {
namespace {

/// Mostly words that lie ready, some slides, and some nonsense.
Command random_command(const State& state, Random& random) {
    const Cell from = random.pick(all_cells);
    const Cell to = from + random.pick(directions) * random.between(0, 4);
    switch (random.below(8)) {
        case 0:
            return SubmitWord{from, {random.between(-1, 7), random.between(-1, 7)}};
        case 1:
            return SlideTile{from, {random.between(-1, 7), random.between(-1, 7)}};
        case 2:
        case 3:
            return SlideTile{from, to};
        default:
            break;
    }
    for (int look = 0; look < 150; ++look) {
        const Cell first = random.pick(all_cells);
        const Cell last = first + random.pick(directions) * random.between(2, 4);
        if (score_word(state, first, last, english_lexicon())) {
            return SubmitWord{first, last};
        }
    }
    return SlideTile{from, to};
}

struct RandomRun {
    State start;
    std::vector<TimedCommand> commands;
    /// The state after each burst of commands and ticks.
    std::vector<State> moments;
    Events events;
};

RandomRun play_randomly(std::uint64_t seed) {
    Random random(seed);
    RandomRun run{start_run(seed).state, {}, {}, {}};
    Session session(run.start, english_lexicon());
    const auto note = [&](const Happenings& happenings) {
        run.commands.insert(run.commands.end(), happenings.commands.begin(), happenings.commands.end());
        run.events.insert(run.events.end(), happenings.events.begin(), happenings.events.end());
    };
    while (!session.state().over && session.state().run.ticks < seconds(300)) {
        for (int burst = random.below(3); burst > 0; --burst) {
            note(session.play(random_command(session.state(), random)));
        }
        note(session.advance(random.between(1, 150)));
        run.moments.push_back(session.state());
    }
    return run;
}

/// Steps from `state` to the end of `run`, giving its commands at their ticks.
Outcome replay(State state, const RandomRun& run) {
    Events events;
    auto next = std::ranges::lower_bound(run.commands, state.run.ticks, {}, &TimedCommand::tick);
    while (state.run.ticks < run.moments.back().run.ticks && !state.over) {
        std::vector<Command> due;
        for (; next != run.commands.end() && next->tick == state.run.ticks; ++next) {
            due.push_back(next->command);
        }
        Outcome outcome = step(std::move(state), due, english_lexicon());
        state = std::move(outcome.state);
        events.insert(events.end(), outcome.events.begin(), outcome.events.end());
    }
    return {state, events};
}

/// Rebuilds the tiles from events alone, as a front end does.
void follow(std::map<TileId, Cell>& tiles, const Event& event) {
    std::visit(
        [&](const auto& happened) {
            if constexpr (requires { happened.moves; }) {
                for (const TileMove& move : happened.moves) {
                    const bool is_new = tiles.try_emplace(move.tile.id, move.from).second;
                    EXPECT_EQ(is_new, std::holds_alternative<TilesDealt>(event));
                    EXPECT_EQ(std::exchange(tiles[move.tile.id], move.to), move.from);
                }
            }
        },
        event);
    if (const auto* broke = std::get_if<TileBroke>(&event)) {
        EXPECT_EQ(std::exchange(tiles.at(broke->tile.tile.id), Cell{-1, -1}), broke->tile.cell);
    }
    const auto* word = std::get_if<WordAccepted>(&event);
    const auto* ended = std::get_if<LevelEnded>(&event);
    if (word != nullptr || ended != nullptr) {
        for (const PlacedTile& gone : word != nullptr ? word->tiles : ended->leftovers) {
            EXPECT_EQ(std::exchange(tiles.at(gone.tile.id), Cell{-1, -1}), gone.cell);
        }
    }
}

/// Whether the board's letters spell a word of at most `scowl_size` that has all of `needed` in it.
bool letters_spell_word(const Board& board, std::string_view needed, int scowl_size) {
    bool found = false;
    english_lexicon().for_each_spellable(board.letters(), [&](std::string_view word, WordInfo info) {
        found = info.scowl_size <= scowl_size && word.find(needed) != std::string_view::npos;
        return !found;
    });
    return found;
}

class RandomPlay : public testing::TestWithParam<int> {
protected:
    const RandomRun run = play_randomly(GetParam());
};

TEST_P(RandomPlay, IsReproducedByItsStartAndCommands) {
    EXPECT_TRUE(replay(run.start, run) == (Outcome{run.moments.back(), run.events}));
}

TEST_P(RandomPlay, ResumesIdenticallyFromASaveAtAnyTick) {
    for (std::size_t index = 0; index < run.moments.size(); ++index) {
        const auto loaded = decode(encode(run.moments[index]));
        ASSERT_TRUE(loaded) << loaded.error().message;
        ASSERT_TRUE(*loaded == run.moments[index]);
        if (index % 40 == 0) {
            EXPECT_TRUE(replay(*loaded, run).state == run.moments.back());
        }
    }
}

TEST_P(RandomPlay, ConservesTilesAndLeavesNoneFloating) {
    for (const State& state : run.moments) {
        EXPECT_EQ(state.tiles_left() + state.this_level.letters + state.this_level.tiles_broken,
                  49 + 7 * state.level);
        for (const Cell cell : all_cells) {
            ASSERT_TRUE(!state.board.has_tile(cell) || cell.row == 6 ||
                        state.board.has_tile(cell + Cell{0, 1}));
        }
    }
}

TEST_P(RandomPlay, ReportsEveryMoveAndNeverReusesAnId) {
    std::map<TileId, Cell> tiles;
    for (const Cell cell : all_cells) {
        tiles[run.start.board[cell]->id] = cell;
    }
    for (const Event& event : run.events) {
        follow(tiles, event);
    }
    for (const auto& [id, cell] : tiles) {
        EXPECT_EQ(run.moments.back().board.find(id).value_or(Cell{-1, -1}), cell);
    }
}

TEST_P(RandomPlay, MeetsNoDeadEndAndNoUnanswerableBomb) {
    for (const State& state : run.moments) {
        const Board& board = state.board;
        if (state.this_level.ticks >= seconds(15)) {
            EXPECT_TRUE(letters_spell_word(board, "", 80) && can_form_word(board, english_lexicon()));
        }
        for (const Cell bomb : board.cells_with(Condition::Bomb)) {
            EXPECT_TRUE(letters_spell_word(board, std::string(1, board[bomb]->letter), 50));
            EXPECT_TRUE(can_form_word_through(board, bomb, 50, english_lexicon()));
        }
    }
}

constexpr int random_runs = 12;
INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, testing::Range(0, random_runs));

TEST(RandomRuns, ReachWhatThePropertiesAreAbout) {
    Events events;
    for (int seed = 0; seed < random_runs; ++seed) {
        std::ranges::copy(play_randomly(seed).events, std::back_inserter(events));
    }
    EXPECT_FALSE(only<BombDefused>(events).empty());
    EXPECT_FALSE(only<BombExploded>(events).empty());
    EXPECT_FALSE(only<BonusStarted>(events).empty());
    EXPECT_FALSE(only<RushStarted>(events).empty());
    EXPECT_FALSE(only<TileLocked>(events).empty());
    EXPECT_FALSE(only<RocketFired>(events).empty());
    EXPECT_FALSE(only<BirdScared>(events).empty());
    EXPECT_FALSE(only<BirdLeft>(events).empty());
    EXPECT_FALSE(only<TileCracked>(events).empty());
    EXPECT_FALSE(only<TileBroke>(events).empty());
    EXPECT_FALSE(only<LocksOpened>(events).empty());
    EXPECT_FALSE(only<LevelEnded>(events).empty());
}

}  // namespace
}  // namespace parlor::wordmonger
