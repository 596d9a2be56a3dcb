#include "chess/rules/game.hpp"

#include <gtest/gtest.h>

#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

TEST(Game, EndsInCheckmateWithAWinner) {
    const Game game = played("f3 e5 g4 Qh4");
    EXPECT_EQ(game.status(), Status::Checkmate);
    EXPECT_EQ(game.winner(), Color::Black);
}

TEST(Game, EndsInStalemateWithNoWinner) {
    const Game game = played("Qf7", "7k/8/8/8/8/8/5Q2/K7 w");
    EXPECT_EQ(game.status(), Status::Stalemate);
    EXPECT_FALSE(game.winner());
}

TEST(Game, IsDrawnOnTheThirdOccurrenceAndMayPlayOn) {
    EXPECT_EQ(played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1").status(), Status::Ongoing);
    EXPECT_EQ(played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").status(), Status::Threefold);
    EXPECT_EQ(played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4").status(), Status::Ongoing);
}

TEST(Game, CountsEnPassantTowardsRepetitionOnlyWhenItIsLegal) {
    EXPECT_EQ(played("e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1").status(), Status::Threefold);
    EXPECT_EQ(played("e4 a6 e5 d5 Nf3 Nc6 Ng1 Nb8 Nf3 Nc6 Ng1 Nb8").status(), Status::Ongoing);
}

TEST(Game, CountsCastlingRightsTowardsRepetition) {
    EXPECT_EQ(played("Rh2 Kb8 Rh1 Ka8 Rh2 Kb8 Rh1 Ka8", "k7/8/8/8/8/8/8/4K2R w K").status(), Status::Ongoing);
}

TEST(Game, IsDrawnAfterFiftyMovesUnlessTheLastOneMatesOrMovesAPawn) {
    constexpr std::string_view fen = "7k/8/6K1/8/8/8/1P6/R7 w - - 99 80";
    EXPECT_EQ(played("Ra2", fen).status(), Status::FiftyMoves);
    EXPECT_EQ(played("Ra8", fen).status(), Status::Checkmate);
    EXPECT_EQ(played("b3", fen).status(), Status::Ongoing);
}

TEST(Game, IsDrawnOnlyWhenNoMateIsPossible) {
    for (const std::string rank : {"8", "N7", "B7", "B1b1B3"}) {
        EXPECT_EQ(status(at("7k/8/8/8/" + rank + "/8/8/1K6 w")), Status::InsufficientMaterial) << rank;
    }
    for (const std::string rank : {"P7", "R7", "NN6", "Nn6", "Bb6", "Bn6"}) {
        EXPECT_EQ(status(at("7k/8/8/8/" + rank + "/8/8/1K6 w")), Status::Ongoing) << rank;
    }
}

TEST(Game, RefusesAnIllegalMoveAndAnUndoAtTheStart) {
    Game game;
    EXPECT_FALSE(game.play({Square::E2, Square::E5}));
    EXPECT_FALSE(game.undo());
    EXPECT_EQ(game, Game());
}

TEST(Game, UndoRestoresEverything) {
    Game game = played("e4 a6 e5 d5 exd6");
    ASSERT_TRUE(game.undo());
    EXPECT_EQ(game, played("e4 a6 e5 d5"));
}

}  // namespace
}  // namespace parlor::chess::test
