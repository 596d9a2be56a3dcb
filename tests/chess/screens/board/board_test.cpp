#include <gmock/gmock.h>

#include "chess/screens/board/board_input.hpp"
#include "chess/screens/board/board_words.hpp"
#include "chess/screens/chess_driver.hpp"

namespace parlor::chess::test {
namespace {

using input::KeyName;
using input::PointerPhase;
using ::testing::ElementsAre;

ChessSquare square_of(const ChessDriver& app, Square square) {
    return app.game().board.squares.at(index(square));
}

void press_keys(ChessDriver& app, std::initializer_list<KeyName> keys) {
    for (const KeyName key : keys) {
        app.send(input::KeyPress{"board", key});
    }
}

std::string words_for(std::string_view earlier, std::string_view move) {
    const Position before = played(earlier).position();
    return move_words(text::Translator(), before, move_in(before, move));
}

TEST(ChessBoard, ASelectedPieceShowsAndSaysWhereItCanGo) {
    ChessDriver app(two_player_match("e4 d5"));
    app.tap("e4");
    EXPECT_EQ(square_of(app, Square::E4).tint, SquareTint::Selected);
    EXPECT_EQ(square_of(app, Square::D7).tint, SquareTint::LastMove);
    EXPECT_EQ(square_of(app, Square::D5).reach, SquareReach::Capture);
    EXPECT_EQ(square_of(app, Square::E5).reach, SquareReach::Move);
    EXPECT_EQ(square_of(app, Square::E5).detail, "legal move");
    EXPECT_TRUE(app.said("white pawn selected, can go to d5, e5") && app.heard("select_piece"));
    app.tap("a1");
    EXPECT_TRUE(app.said("white rook selected, no legal move"));
}

TEST(ChessBoard, APieceKeepsItsKeyThroughACaptureAndAPromotion) {
    ChessDriver app(two_player_match("", "r6k/1P6/8/8/8/8/8/4K3 w"));
    const std::vector<ChessPiece> before = app.game().board.pieces;
    const int pawn = std::ranges::find(before, "chess/wood-white-pawn", &ChessPiece::art)->key;
    const int rook = std::ranges::find(before, "chess/wood-black-rook", &ChessPiece::art)->key;
    app.tap_moves("b7a8");
    const std::vector<ChessPiece> after = app.game().board.pieces;
    EXPECT_EQ(after.at(pawn), (ChessPiece{.key = pawn, .art = "chess/wood-white-queen", .white = true}));
    EXPECT_TRUE(after.at(rook).captured);
    EXPECT_EQ(square_of(app, Square::H8).king, KingState::Checked);
}

TEST(ChessBoard, OnlyACastlingRookWaitsForItsKing) {
    ChessDriver app(two_player_match("O-O", "r3k3/8/8/8/8/8/8/4K2R w K"));
    std::vector<ChessPiece> pieces = app.game().board.pieces;
    std::erase_if(pieces, [](const ChessPiece& piece) { return !piece.follows; });
    ASSERT_EQ(pieces.size(), 1U);
    EXPECT_EQ(pieces[0].art, "chess/wood-white-rook");
}

TEST(ChessBoard, ADragLiftsThePieceAndIgnoresASecondFinger) {
    ChessDriver app(two_player_match());
    app.send(input::Pointer{"board", PointerPhase::Down, 0, 4.5, 6.5});
    app.send(input::Pointer{"board", PointerPhase::Move, 0, 4.5, 5.0});
    app.send(input::Pointer{"board", PointerPhase::Down, 1, 4.5, 5.5});
    app.send(input::Pointer{"board", PointerPhase::Up, 1, 4.5, 5.5});
    EXPECT_EQ(app.game().board.dragged, DraggedPiece{"chess/wood-white-pawn"});
    app.send(input::Pointer{"board", PointerPhase::Up, 0, 4.5, 4.5});
    EXPECT_EQ(app.spoken("e4"), "e4, white pawn");
    EXPECT_FALSE(app.game().board.dragged);
}

TEST(ChessBoard, ACancelledDragPutsThePieceBack) {
    ChessDriver app(two_player_match());
    app.send(input::Pointer{"board", PointerPhase::Down, 0, 4.5, 6.5});
    app.send(input::Pointer{"board", PointerPhase::Move, 0, 4.5, 4.5});
    app.send(input::Pointer{"board", PointerPhase::Cancel, -1});
    EXPECT_FALSE(app.game().board.dragged);
    app.send(input::Pointer{"board", PointerPhase::Up, 0, 4.5, 4.5});
    EXPECT_EQ(app.spoken("e2"), "e2, white pawn");
}

TEST(ChessBoard, PointerAndArrowsFollowAFlippedBoard) {
    ChessDriver app(two_player_match());
    app.press("flip");
    EXPECT_EQ(square_of(app, Square::H1).column, 0);
    EXPECT_EQ(square_of(app, Square::H1).row, 0);
    EXPECT_EQ(square_of(app, Square::H8).file_label + square_of(app, Square::H8).rank_label, "h8");
    press_keys(app, {KeyName::Left, KeyName::Enter, KeyName::Down, KeyName::Space});
    EXPECT_EQ(app.spoken("f3"), "f3, white pawn");
    app.drag("board", 5.5, 6.5, 5.5, 4.5);
    EXPECT_EQ(app.spoken("c5"), "c5, black pawn");
}

TEST(ChessBoard, ARefusalIsSoundedSaidAndShownWithItsReason) {
    ChessDriver app(two_player_match("e4 f5"));
    app.tap_moves("a2a5");
    EXPECT_TRUE(app.said("That move is not legal here.") && app.heard("illegal"));
    app.tap_moves("d1h5 a7a6");
    EXPECT_TRUE(app.said("Your king would be in check."));
    EXPECT_THAT(app.played<MoveRefused>(), ElementsAre(MoveRefused{false}, MoveRefused{true}));
}

TEST(ChessBoard, EscapeClosesTheFieldOrDropsTheSelectionBeforeItLeaves) {
    ChessDriver app(two_player_match());
    app.tap("e2");
    app.send(input::Edit{"typeMove", "N"});
    app.back();
    EXPECT_FALSE(app.game().entry);
    app.back();
    EXPECT_EQ(square_of(app, Square::E2).tint, SquareTint::None);
    app.back();
    EXPECT_TRUE(app.has("twoPlayer"));
}

TEST(TypedMove, TheFieldStaysOpenWithTheReasonUntilTheMoveIsLegal) {
    ChessDriver app(two_player_match("d4 d5 Nf3 Nf6"));
    const auto complaint_at = [&](std::string_view move) {
        app.type_moves(move);
        return app.game().entry.value().field.warning;
    };
    EXPECT_EQ(complaint_at("xyz"), "Type a move such as e4, Nf3, g1f3 or O-O.");
    EXPECT_EQ(complaint_at("e5"), "That move is not legal here.");
    EXPECT_EQ(complaint_at("Nd2"), "Several pieces fit. Say which, as in Nbd2.");
    app.type("moveField", " Nbd2 ");
    EXPECT_EQ(app.game().entry.value().field.warning, "");
    app.press("playTyped");
    EXPECT_EQ(app.spoken("d2"), "d2, white knight");
    EXPECT_FALSE(app.game().entry);
}

TEST(TypedMove, TheFieldRefusesTextPastItsLimitAndClosesWhenAPieceIsPickedUp) {
    ChessDriver app(two_player_match());
    app.send(input::Edit{"typeMove", "e"});
    app.type("moveField", std::string(MoveInput::longest_typed_move + 1, 'e'));
    EXPECT_EQ(app.game().entry.value().field.text, "e");
    app.tap("e2");
    EXPECT_FALSE(app.game().entry);
}

TEST(MoveWords, SayCapturesCastlingPromotionAndCheck) {
    EXPECT_EQ(words_for("", "f3"), "white pawn, f2 to f3");
    EXPECT_EQ(words_for("e4 a6 e5 d5", "exd6"), "white pawn, e5 to d6, takes black pawn");
    EXPECT_EQ(words_for("e4 d5", "Bb5"), "white bishop, f1 to b5, check");
    EXPECT_EQ(words_for("e4 a6 e5 d5 exd6 a5 dxc7 a4", "cxb8=N"),
              "white pawn, c7 to b8, takes black knight, becomes white knight");
    EXPECT_EQ(words_for("e4 e5 Nf3 a6 Be2 h6", "O-O"), "white king, e1 to g1, castled");
    EXPECT_EQ(words_for("f3 e5 g4", "Qh4"), "black queen, d8 to h4, checkmate");
}

TEST(BoardInput, TheCursorStopsAtTheEdgeAndTurnsWithTheBoard) {
    EXPECT_EQ(cursor_after(Square::H2, input::KeyName::Right, false), Square::H2);
    EXPECT_EQ(cursor_after(Square::H2, input::KeyName::Right, true), Square::G2);
    EXPECT_EQ(cursor_after(Square::H2, input::KeyName::Down, false), Square::H1);
}

TEST(NotatedMoves, AGameThatBlackBeginsHasAnEmptyFirstMove) {
    const text::Translator text;
    ui::Controls controls(text);
    int chosen = -1;
    const MoveHistory history = NotatedMoves(played("Kd8 Ra7 Kc8", "4k3/8/8/8/8/8/8/R3K3 b - - 0 9"))
                                    .steps(text, controls, 2, [&](int ply) { chosen = ply; }, {})
                                    .moves;
    EXPECT_THAT(history.pairs, ElementsAre(MovePair{0, "9", "9…", {}, {"Kd8", 1}},
                                           MovePair{1, "10", "10.", {"Ra7", 2}, {"Kc8", 3}}));
    EXPECT_EQ(history.shown_pair, 1);
    controls.handle(input::Choose{history.key, 3});
    controls.handle(input::Choose{history.key, 4});
    EXPECT_EQ(chosen, 3);
}

}  // namespace
}  // namespace parlor::chess::test
