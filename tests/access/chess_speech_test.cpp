#include <QClipboard>
#include <QGuiApplication>

#include <gmock/gmock.h>

#include "access/keyboard_player.hpp"
#include "chess/ui/coached.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

class ChessByEar : public ::testing::Test, public KeyboardPlayer {
public:
    ChessByEar() { choose({"chess", "continue"}); }
};

TEST_F(ChessByEar, TheKeyboardAloneGoesFromTheLauncherToMate) {
    choose({"twoPlayer"});
    hear("white to move");
    EXPECT_EQ(focused_name(), "e2, white pawn");
    keys({Qt::Key_Right, Qt::Key_Return});
    EXPECT_EQ(hear("selected"), "white pawn selected, can go to f3, f4.");
    keys({Qt::Key_Up, Qt::Key_Return});
    EXPECT_EQ(hear("f2 to"), "white pawn, f2 to f3.");
    type_moves("e5 g4 Qh4");
    hear("black queen, d8 to h4, checkmate.");
    hear("black wins. Checkmate on move 2.");
    EXPECT_EQ(focused_name(), "play again");
}

TEST_F(ChessByEar, CapturesCastlingPromotionAndCheckAreSaid) {
    choose({"twoPlayer"});
    type_moves("e4 a6 e5 d5 exd6");
    hear("white pawn, e5 to d6, takes black pawn.");
    type_moves("a5 dxc7 a4 Bb5");
    hear("white bishop, f1 to b5, check.");
    type_moves("Bd7 cxb8=N");
    hear("white pawn, c7 to b8, takes black knight, becomes white knight.");
    type_moves("a3 Nf3 h6 O-O");
    hear("white king, e1 to g1, castled.");
}

TEST_F(ChessByEar, RefusalsHintsRepliesUndoAndDrawAnswersAreSaid) {
    choose({"singlePlayer", "play"});
    keys({Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return});
    hear("That move is not legal here.");
    choose({"hint"});
    hear("hint: white ");
    type_moves("xyz");
    EXPECT_EQ(hear("Type a move"), "Type a move such as e4, Nf3, g1f3 or O-O.");
    type_moves("e4");
    hear("black ");
    choose({"undo", "confirm"});
    hear("taken back, white to move.");
    choose({"menu", "offerDraw", "confirm"});
    hear("The computer declines.");
}

TEST_F(ChessByEar, TheViewerSaysEachStepWithItsComment) {
    QGuiApplication::clipboard()->setText("1. e4 {Best by test.} e5 *");
    choose({"openPgn", "paste"});
    item("viewerPage");
    settle();
    key(Qt::Key_Right);
    EXPECT_THAT(hear("e2 to"), HasSubstr("white pawn, e2 to e4. Best by test."));
    key(Qt::Key_Home);
    hear("white to move");
}

TEST_F(ChessByEar, AReviewAndItsPuzzleAreSaid) {
    hurry_coach(*this);
    choose({"twoPlayer"});
    type_moves("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    item("review");
    choose({"review"});
    hear("The review is ready.");
    key(Qt::Key_End);
    key(Qt::Key_Left);
    hear("Nf6 is a blunder. This allows checkmate with Qxf7#.");
    choose({"practise", "black", "confirm"});
    hear("find a better move for black");
    EXPECT_EQ(focused_name(), "g8, black knight");
    keys({Qt::Key_Up, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return});
    EXPECT_THAT(hear("yes, g6"), HasSubstr("comes back in 18 hours"));
    EXPECT_EQ(focused_name(), "finish");
    key(Qt::Key_Return);
    hear("all done for now");
}

}  // namespace
}  // namespace parlor::testing
