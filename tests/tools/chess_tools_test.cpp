#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "chess/mock_engine.hpp"
#include "chess/positions.hpp"
#include "tools/chess/checks.hpp"
#include "tools/chess/openings.hpp"

namespace parlor::chess::tools {
namespace {

using ::testing::HasSubstr;

/// Plays either side of the fool's mate.
Contestant fool() {
    return {
        test::mock_engine("case $position in *g2g4) m=d8h4;; *e7e5) m=g2g4;; *f2f3) m=e7e5;; *) m=f2f3;; "
                          "esac; echo bestmove $m")};
}

Result<MatchResult> four_games(const Contestant& first, const Contestant& second) {
    return play_match({first, second}, paired_fixtures({Game()}, 4), 2, [](const PlayedGame&) {});
}

std::string openings_error(const std::string& text) {
    std::istringstream in(text);
    const auto games = read_openings(in, Variant::Standard);
    return games ? "" : games.error().message;
}

TEST(Tally, GivesTheScoreItsErrorBarAndTheEloDifference) {
    EXPECT_EQ(describe(Tally{60, 20, 20}), "+60 =20 -20, score 70.0% ± 7.8%, Elo +147 (+86 to +218)");
    EXPECT_THAT(describe(Tally{0, 0, 4}), HasSubstr("Elo -inf"));
}

TEST(EngineMatch, PlaysEachOpeningWithBothColours) {
    const auto fixtures = paired_fixtures({test::played("e4"), test::played("d4")}, 5);
    EXPECT_EQ(fixtures[1].opening, test::played("e4"));
    EXPECT_EQ(fixtures[2].opening, test::played("d4"));
    EXPECT_EQ(fixtures[4].opening, test::played("e4"));
    const MatchResult result = four_games(fool(), fool()).value();
    EXPECT_EQ(result.tally, (Tally{2, 0, 2}));
    EXPECT_EQ(result.faults, 0);
}

TEST(SequentialTest, ChoosesTheWrongLeadAboutOneTimeInTwenty) {
    const SequentialTest sequential{0, 70};
    Random random(1);
    // Of each hundred games, 40 are drawn. A lead of 70 Elo is a score of 60%.
    for (const auto& [wins, is_high] : {std::pair{30, false}, {40, true}}) {
        int wrong = 0;
        for (int match = 0; match < 1000; ++match) {
            Tally tally;
            while (!sequential.verdict(tally)) {
                const int roll = random.below(100);
                ++(roll < wins ? tally.wins : roll < wins + 40 ? tally.draws : tally.losses);
            }
            wrong += sequential.verdict(tally) == is_high ? 0 : 1;
        }
        EXPECT_NEAR(wrong, 45, 25) << wins;
    }
    EXPECT_THAT(describe(sequential, {2, 0, 0}), HasSubstr("+0 against +70 Elo: undecided"));
}

TEST(EngineMatch, EndsAtASequentialTestsVerdict) {
    const SequentialTest sequential{0, 100};
    const Tally tally = play_match(
                            {fool(), {test::mock_engine("echo bestmove a1a8")}},
                            paired_fixtures({Game()}, 100), 2, [](const PlayedGame&) {}, sequential)
                            .value()
                            .tally;
    EXPECT_EQ(sequential.verdict(tally), true);
    EXPECT_EQ(sequential.verdict({tally.wins - 1, 0, 0}), std::nullopt);
}

TEST(Openings, LevelOnesDifferAndCanBePlayedOn) {
    Random random(1);
    std::set<Key> keys;
    for (const Game& game : level_openings(random, 10)) {
        EXPECT_EQ(game.status(), Status::Ongoing);
        keys.insert(game.position().key());
    }
    EXPECT_EQ(keys.size(), 10U);
}

TEST(EngineMatch, CallsADrawByTheRules) {
    const Game last_chance(test::at("4k3/8/8/8/8/8/8/R3K3 w - - 99 80"));
    const auto result = play_match(
        {Contestant{test::mock_engine("echo bestmove a1a2")}, fool()}, {{last_chance}}, 1,
        [](const PlayedGame& played) { EXPECT_EQ(describe(played), "1/2-1/2 fifty after 1 plies"); });
    EXPECT_EQ(result.value().tally, (Tally{0, 1, 0}));
}

TEST(EngineMatch, AFaultLosesTheGameAndTheMatchGoesOn) {
    for (const std::string on_go : {"exit", "echo bestmove a1a8"}) {
        const MatchResult result = four_games(fool(), {test::mock_engine(on_go)}).value();
        EXPECT_EQ(result.tally, (Tally{4, 0, 0}));
        EXPECT_EQ(result.faults, 4);
    }
}

TEST(EngineMatch, AnEngineThatCannotStartIsAnErrorAndNotALoss) {
    const auto result = four_games(fool(), {{.command = {"./no-such-engine"}}});
    ASSERT_FALSE(result);
    EXPECT_THAT(result.error().message, HasSubstr("cannot start ./no-such-engine"));
}

TEST(Openings, AFileNamesTheLineOfABadPosition) {
    EXPECT_EQ(openings_error("# rooks\n4k3/8/8/8/8/8/8/R3K3 w - - ;D1 15\n"), "");
    EXPECT_EQ(openings_error("\n8/8/8/8/8/8/8/K7 w"), "line 2: Black has no king");
    EXPECT_EQ(openings_error("k7/8/8/8/8/8/8/K7 w"), "line 1: the game is already over (insufficient)");
    EXPECT_EQ(openings_error(""), "there is no position");
}

TEST(Checks, AnEndingWithoutMateFails) {
    std::ostringstream out;
    EXPECT_FALSE(check_endings({fool(), fool()}, 2, 1, out).value());
    EXPECT_THAT(out.str(), HasSubstr("rook: 0 of 2 mated"));
}

}  // namespace
}  // namespace parlor::chess::tools
