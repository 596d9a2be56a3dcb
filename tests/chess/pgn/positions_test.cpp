#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "chess/notation/fen.hpp"
#include "chess/pgn/reading.hpp"

namespace parlor::chess::test {
namespace {

std::string start_of(const std::string& text) {
    const ReadGames games = read_all(text);
    EXPECT_EQ(games.size(), 1U) << text;
    return games.at(0) ? to_fen(games[0]->game.start()) : games[0].error().message;
}

TEST(PgnPositions, AreFoundInAnyWrapping) {
    const std::string board = "2r1k2r/8/8/8/8/8/8/R3K3";
    for (const std::string form :
         {"{} b Qk - 2 14", " \"{} b Qk - 2 14\"\r\n", "FEN: {} b Qk - 2 14;", "{}_b_Qk_-_2_14",
          "{}%20b%20Qk%20-%202%2014", "{} b Qk - hmvc 2; fmvn 14;", "{} b Qk - 2 14 ;D1 20 ;D2 400",
          "{} b Qk - 2 14 # from the club", "`{} b Qk - 2 14`", "[fen]{} b Qk - 2 14[/fen]",
          "[FEN \"{}_b_Qk_-_2_14;\"]", "[FEN \"{} b Qk - 2 14 bm Rc1+;\"] *",
          "https://example.org/analysis/standard/{}_b_Qk_-_2_14?color=black",
          "example.org/board?a=1&fen={}+b+Qk+-+2+14&flip=1", "Black to play:\n{} b Qk - 2 14\nGood luck!"}) {
        EXPECT_EQ(start_of(fmt::format(fmt::runtime(form), board)), board + " b Qk - 2 14") << form;
    }
    EXPECT_EQ(start_of("https://example.org/?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F8%2FR3K3%20w"),
              "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
}

TEST(PgnPositions, EachLineIsAGameAndOperationsAreItsTags) {
    const ReadGames games = read_all(
        "7k/8/8/8/8/8/8/KR6 w - - bm Rb8+ Rh1+; id \"a; b\";\n8/8/8/8/8/8/8/K7 w - -\n1k6/8/8/8/8/8/8/K7 w - "
        "- 0 1\n1. Ka2 *");
    ASSERT_EQ(games.size(), 3U);
    EXPECT_EQ(games[0]->tag("bm"), "Rb8+ Rh1+");
    EXPECT_EQ(games[0]->tag("id"), "a; b");
    EXPECT_TRUE(games[0]->game.moves().empty());
    EXPECT_EQ(games[1].error().message, "line 2: bad FEN: Black has no king");
    EXPECT_EQ(games[2]->game.moves().size(), 1U);
}

TEST(PgnPositions, AMistypedOneIsToldWhatIsWrongAndOtherSlashesAreProse) {
    EXPECT_THAT(start_of("4k3/8/8/8/8/8/R3K3 w"), ::testing::HasSubstr("needs 8 ranks"));
    EXPECT_THAT(start_of("4k3/8/8/8/8/8/8/R3K3 w - - 0 x"),
                ::testing::HasSubstr("'x' is not a usable number"));
    EXPECT_EQ(outline("https://example.org/a/b/k/d/e\nRounds 1/2/3/4/5\n1/2/3/4/5\n[A \"\"] 1. e4 *"),
              "e4 *");
}

TEST(PgnPositions, Chess960IsKnownByItsCastlingRightsOrByAnyOfItsNames) {
    const std::string fen = "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1";
    EXPECT_EQ(start_of(fen), fen);
    EXPECT_THAT(warnings_of(fen), ::testing::HasSubstr("Chess960"));
    for (const char* name : {"Freestyle Chess", "wild/fr", "Fischer Random"}) {
        const std::string text = fmt::format("[Variant \"{}\"][FEN \"{}\"] 1. O-O O-O", name, fen);
        EXPECT_EQ(outline(text), "O-O O-O *");
        EXPECT_EQ(warnings_of(text), "");
    }
    EXPECT_EQ(outline("[Variant \"Regular\"] 1. e4"), "e4 *");
}

TEST(PgnPositions, StaleCastlingRightsDoNotMakeChess960) {
    EXPECT_EQ(start_of("r3k2r/8/8/8/8/8/8/R4RK1 w KQkq -"), "r3k2r/8/8/8/8/8/8/R4RK1 w kq - 0 1");
    EXPECT_EQ(start_of("r3k2r/8/8/8/8/8/8/R4K1R w KQkq -"), "r3k2r/8/8/8/8/8/8/R4K1R w kq - 0 1");
    EXPECT_EQ(start_of("r3k2r/8/8/8/8/8/8/1R2K2R w KQkq -"), "r3k2r/8/8/8/8/8/8/1R2K2R w Kkq - 0 1");
}

}  // namespace
}  // namespace parlor::chess::test
