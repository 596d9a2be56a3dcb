#include <sstream>

#include <gmock/gmock.h>

#include "chess/play/match_pgn.hpp"
#include "chess/play/pgn_index.hpp"

namespace parlor::chess {
namespace {

TEST(PgnIndex, ReadsAnyGameAgainWithItsOwnLineNumbers) {
    PgnIndex index([] { return std::make_unique<std::istringstream>("1. e4 *\n\n1. e5 *\n\n1. d4 d5 *\n"); });
    while (!index.progress().finished) {
        std::this_thread::yield();
    }
    EXPECT_EQ(index.progress().games, 3);
    EXPECT_EQ(index.progress().faulty, 1);
    EXPECT_EQ(index.game(2)->game.moves().size(), 2U);
    EXPECT_EQ(index.game(1).error().line, 3);
    EXPECT_EQ(index.game(0)->game.moves().size(), 1U);
}

TEST(PastedText, IsWrappedOnlyWhenItIsALoneFen) {
    EXPECT_THAT(pasted_as_pgn(" \"8/8/8/8/8/8/8/K1k5 w\"\r\n"),
                ::testing::HasSubstr("[FEN \"8/8/8/8/8/8/8/K1k5 w\"]"));
    EXPECT_EQ(pasted_as_pgn("1. e4 e5 1/2-1/2"), "1. e4 e5 1/2-1/2");
}

TEST(MatchAsPgn, NamesTheComputerAndKeepsAResultThatTheBoardDoesNotShow) {
    Match match({.terms = {Mode::SinglePlayer, Level::Hard, Color::Black}});
    match.resign();
    const PgnGame game = pgn_of(match, std::chrono::year(2026) / 3 / 9);
    EXPECT_EQ(game.tag("White"), "Parlor (hard)");
    EXPECT_EQ(game.tag("Date"), "2026.03.09");
    EXPECT_EQ(game.result, "1-0");
}

}  // namespace
}  // namespace parlor::chess
