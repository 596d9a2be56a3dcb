#include "chess/saves/recent_games.hpp"

#include <gmock/gmock.h>

namespace parlor::chess {
namespace {

Match resigned_match(std::uint64_t id, Mode mode, const Position& start = Position::initial()) {
    Match match({.id = id, .terms = {.mode = mode}, .game = Game(start)});
    match.play(Move(Square::G1, Square::F3));
    match.resign();
    return match;
}

TEST(RecentGames, TheLatestAreKeptInTheOrderOfPlayWhateverTheClockSays) {
    storage::Store store;
    const int played = recent_games_kept + 3;
    for (int id = 1; id <= played; ++id) {
        remember_game(store, resigned_match(id, Mode::TwoPlayer), Timestamp(std::chrono::seconds(100 - id)));
    }
    const std::vector<Save> games = recent_games(store);
    ASSERT_EQ(games.size(), recent_games_kept);
    EXPECT_EQ(games.front().match.state().id, played);
    EXPECT_EQ(games.back().match.state().id, 4);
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
