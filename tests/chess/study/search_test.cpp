#include "chess/library/search.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "chess/positions.hpp"
#include "chess/study/game_code.hpp"

namespace parlor::chess::library {
namespace {

constexpr const char* italian_game =
    "[White \"Réti, Richard\"][Black \"Таль\"][Date \"1924.03.??\"] 1. Nf3 Nc6 2. e4 e5 3. Bc4 Bc5 1-0";

bool finds(const Query& query, const PgnGame& game) {
    return Search(query).take(read_card(card_line("id", game)), study::game_code(game.game));
}

TEST(LibrarySearch, FindsByNameOpeningResultAndDate) {
    const PgnGame game = read_own_pgn(italian_game).value();
    for (const Query& query : std::vector<Query>{{},
                                                 {.player = "richard RETI"},
                                                 {.player = "таль"},
                                                 {.opening = "giuoco"},
                                                 {.opening = "italiana", .families = {"Italian Game"}},
                                                 {.result = "1-0"},
                                                 {.from_date = "1924", .to_date = "1924"},
                                                 {.from_date = "1924.03.15"},
                                                 {.only_own = true, .own_names = {"таль"}}}) {
        EXPECT_TRUE(finds(query, game)) << query.player << query.opening << query.from_date;
    }
    for (const Query& query : std::vector<Query>{{.player = "reti alekhine"},
                                                 {.opening = "sicilian"},
                                                 {.result = "0-1"},
                                                 {.from_date = "1924.04"},
                                                 {.to_date = "1923"},
                                                 {.only_own = true, .own_names = {"reti"}}}) {
        EXPECT_FALSE(finds(query, game)) << query.player << query.opening << query.from_date;
    }
}

TEST(LibrarySearch, FindsAPositionInAnyOrderOfMovesAndCountsWhatFollowed) {
    const PgnGame game = read_own_pgn(italian_game).value();
    Search search({.position = study::game_code(Game(test::played("e4 e5 Nf3 Nc6").position())),
                   .grouping = Grouping::Move});
    EXPECT_TRUE(search.take(read_card(card_line("id", game)), study::game_code(game.game), Color::Black));
    EXPECT_THAT(search.tallies(), ::testing::ElementsAre(Tally{"Bc4", false, 0, 0, 1}));
    EXPECT_FALSE(finds({.position = study::game_code(Game(test::played("e4 e5").position()))}, game));
}

TEST(LibrarySearch, ItsShortCutsMissNoPositionOfAGame) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Game game = test::random_game(seed, 80);
        const Position wanted = *rc::gen::elementOf(game.positions());
        RC_ASSERT(finds({.position = study::game_code(Game(wanted))}, {.game = game}));
    }));
}

TEST(Fingerprint, IgnoresNotesUnlessNobodyIsNamed) {
    const auto of = [](const char* pgn) { return fingerprint(read_own_pgn(pgn).value()); };
    EXPECT_EQ(of("[White \"A\"] 1. e4 {Best.} *"), of("[White \"A\"] 1. e4 *"));
    EXPECT_NE(of("[White \"A\"][Round \"1\"] 1. e4 *"), of("[White \"A\"][Round \"2\"] 1. e4 *"));
    EXPECT_NE(of("1. e4 (1. d4) *"), of("1. e4 *"));
}

}  // namespace
}  // namespace parlor::chess::library
