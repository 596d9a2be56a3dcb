#include "tools/chess/review_check.hpp"

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "chess/mock_engine.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::chess::tools {
namespace {

TEST(ReviewCheck, GivesAShareItsWilsonInterval) {
    EXPECT_EQ(describe(Share{45, 50}), "45 of 50, 90.0% (78.6% to 95.7%)");
    EXPECT_EQ(describe(Share{0, 20}), "0 of 20, 0.0% (0.0% to 16.1%)");
}

TEST(ReviewCheck, PassesOnlyIfTheJudgeAgreesAndAsksItOnlyOnce) {
    const parlor::testing::TemporaryFolder folder;
    ReviewCheck check{.games_file = folder.path() / "games.pgn", .effort = {.nodes = 2000}};
    std::ofstream(check.games_file) << "[FEN \"6k1/8/8/8/8/8/r7/3R2K1 w - - 0 1\"]\n1. Rd2 *";
    const auto judge_with = [](const std::string& score_after) {
        return Contestant{
            test::mock_engine("case $position in *d1d2) echo 'info depth 1 score cp " + score_after +
                              "'; echo bestmove a2d2;; *) echo 'info depth 1 score cp 0'; "
                              "echo bestmove d1b1;; esac"),
            {.depth = 1}};
    };
    std::ostringstream out;
    EXPECT_EQ(check_review(judge_with("0"), check, out), false);
    EXPECT_THAT(out.str(), ::testing::HasSubstr("sound moves marked: 1 of 1"));

    check.cache_file = folder.path() / "scores.txt";
    EXPECT_EQ(check_review(judge_with("500"), check, out), true);
    EXPECT_THAT(out.str(), ::testing::HasSubstr("blunders marked: 1 of 1"));
    EXPECT_EQ(check_review({test::mock_engine("exit"), {.depth = 1}}, check, out), true);
}

TEST(ReviewCheck, CountsTheHintsThatTheJudgeDislikes) {
    const parlor::testing::TemporaryFolder folder;
    const ReviewCheck check{.games_file = folder.path() / "games.pgn", .hint_every = 1};
    std::ofstream(check.games_file) << "[FEN \"6k1/8/8/8/8/8/1q6/K7 w - - 0 1\"]\n1. Kxb2 *";
    const auto judge_with = [](const std::string& score) {
        return Contestant{test::mock_engine("echo 'info depth 1 score cp " + score + "'; echo bestmove a1b2"),
                          {.depth = 1}};
    };
    std::ostringstream out;
    EXPECT_EQ(check_review(judge_with("0"), check, out), true);
    EXPECT_EQ(check_review(judge_with("500"), check, out), false);
    EXPECT_THAT(out.str(), ::testing::HasSubstr("hints that lose 10 points: 1 of 1"));
}

}  // namespace
}  // namespace parlor::chess::tools
