#include "chess/saves/recent_games.hpp"

#include <gmock/gmock.h>

#include "chess/saves/results.hpp"
#include "support/recent_games.hpp"

namespace parlor::chess {
namespace {

Match resigned_match(std::uint64_t id, Mode mode, const Position& start = Position::initial()) {
    Match match({.id = id, .terms = {.mode = mode}, .game = Game(start)});
    match.play(Move(Square::G1, Square::F3));
    match.resign();
    return match;
}

TEST(RecentGames, AllAreKeptInTheOrderOfPlayWhateverTheClockSays) {
    storage::Store store;
    const int played = 40;
    for (int id = 1; id <= played; ++id) {
        remember_game(store, resigned_match(id, Mode::TwoPlayer), Timestamp(std::chrono::seconds(100 - id)));
    }
    const std::vector<Save> games = recent_games(store);
    ASSERT_EQ(games.size(), played);
    EXPECT_EQ(games.front().match.state().id, played);
    EXPECT_EQ(games.back().match.state().id, 1);
}

TEST(RecentGames, OneThatAResultHoldsIsNotKeptAgainButItsOtherEndingIs) {
    storage::Store store;
    const Match first = resigned_match(1, Mode::SinglePlayer);
    store.commit(progress_changes(store, first, {}));
    remember_game(store, first, {});
    EXPECT_TRUE(recent_games(store).empty());

    Match second({.id = 1});
    second.play(Move(Square::B1, Square::C3));
    second.resign();
    remember_game(store, second, {});
    EXPECT_EQ(recent_games(store).size(), 1U);
}

TEST(RecentGames, OneWithoutMovesOrDamagedIsLeftOut) {
    storage::Store store;
    store.put({"chess.recent", "0000000001"}, "damaged");
    Match unplayed;
    unplayed.resign();
    remember_game(store, unplayed, {});
    remember_game(store, resigned_match(5, Mode::TwoPlayer), {});
    EXPECT_EQ(recent_games(store).size(), 1);
    EXPECT_EQ(store.get({"chess.recent", "0000000001"}), "damaged");
}

TEST(RecentGames, OnlyAGameAgainstTheComputerThatHasNoResultIsHeld) {
    storage::Store store;
    const Position later = Position::initial().play({Square::B1, Square::C3}).play({Square::B8, Square::C6});
    remember_game(store, resigned_match(1, Mode::SinglePlayer), {});
    remember_game(store, resigned_match(2, Mode::TwoPlayer, later), {});
    remember_game(store, resigned_match(3, Mode::SinglePlayer, later), {});
    EXPECT_THAT(held_matches(store), ::testing::ElementsAre(3));
    EXPECT_EQ(load_held_match(store, 3)->game().start(), later);
    release_match(store, 3);
    EXPECT_THAT(held_matches(store), ::testing::IsEmpty());
}

}  // namespace
}  // namespace parlor::chess
