#include <gmock/gmock.h>

#include "chess/screens/chess_driver.hpp"

namespace parlor::chess::test {
namespace {

/// Black's only move is Kxg8.
Match forced_reply() {
    return Match({.game = played("Qg8", "7k/7p/8/8/8/1Q6/P7/K5N1 w - - 0 1")});
}

TEST(LookingBack, ShowsEarlierPositionsWithoutUndoingAndATouchReturns) {
    ChessDriver app(two_player_match("e4 d5 exd5"));
    EXPECT_EQ(app.game().lower.jail_spoken, "captured: black pawn; ahead in material by 1");
    app.press("backStep");
    app.send(input::KeyPress{"board", input::KeyName::Left, true});
    EXPECT_EQ(app.spoken("d7"), "d7, black pawn");
    EXPECT_EQ(app.game().banner.kind, BannerKind::Past);
    EXPECT_TRUE(app.game().lower.prisoners.empty());

    app.tap("d8");
    EXPECT_EQ(app.spoken("d5"), "d5, white pawn");
    EXPECT_TRUE(app.said("This is the present position."));
    app.choose("moves", 0);
    app.type_moves("Qxd5");
    EXPECT_EQ(app.autosave(Mode::TwoPlayer).game(), played("e4 d5 exd5 Qxd5"));
    EXPECT_FALSE(app.autosave(Mode::TwoPlayer).state().assisted);
}

TEST(Premove, IsPlayedAfterTheReplyIfItIsLegal) {
    ChessDriver app(forced_reply());
    app.tap_moves("a2a4");
    EXPECT_EQ(app.game().board.squares.at(index(Square::A4)).tint, SquareTint::Premove);
    app.await_reply();
    app.pass(GameScreen::premove_delay);
    EXPECT_EQ(app.spoken("a4"), "a4, white pawn");
}

TEST(Premove, IsDroppedIfItIsIllegalOrTheBoardIsTouchedAgain) {
    for (const char* taps : {"a2b3", "a2a4 d5d5"}) {
        ChessDriver app(forced_reply());
        app.tap_moves(taps);
        app.await_reply();
        app.pass(GameScreen::premove_delay);
        EXPECT_TRUE(app.said("premove cancelled"));
        EXPECT_EQ(app.autosave().game().moves().size(), 2U);
    }
}

TEST(Premove, APieceThatIsInHandWhenTheReplyComesStaysInHand) {
    ChessDriver app(forced_reply());
    app.tap("g1");
    app.await_reply();
    app.tap("f3");
    EXPECT_EQ(app.spoken("f3"), "f3, white knight");
}

TEST(Arrows, AreDrawnByTheRightButtonUntilTheNextTouch) {
    ChessDriver app(two_player_match());
    app.send(input::Pointer{"board", input::PointerPhase::Down, 0, 6.5, 7.5, true});
    app.send(input::Pointer{"board", input::PointerPhase::Up, 0, 5.5, 5.5, true});
    EXPECT_TRUE(app.has("markg1f3"));
    app.tap("a5");
    EXPECT_FALSE(app.has("markg1f3"));
}

TEST(Jail, ShowsOneOfEachKindWithACountOnceItIsCrowded) {
    const ChessDriver app(two_player_match("e4 d5 exd5 c6 dxc6 a6 cxb7 h6 bxa8=Q h5 Qxb8"));
    EXPECT_THAT(app.game().lower.prisoners,
                ::testing::ElementsAre(::testing::Field(&Prisoner::count, "3"),
                                       ::testing::Field(&Prisoner::art, "chess/wood-black-knight"),
                                       ::testing::Field(&Prisoner::count, "")));
}

TEST(Theme, AColouringLastsAndMetalTakesItsPlace) {
    ChessDriver app(two_player_match());
    app.press_all({"menu", "theme", "sea"});
    app.restart();
    app.resume(Mode::TwoPlayer);
    EXPECT_EQ(app.game().board.colours, BoardColours::Sea);
    app.press_all({"menu", "theme", "metal"});
    EXPECT_TRUE(app.game().board.metal && !app.control("sea").chosen);
}

}  // namespace
}  // namespace parlor::chess::test
