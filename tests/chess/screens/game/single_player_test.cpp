#include <gmock/gmock.h>

#include "chess/engine/choose_move.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/play/starts.hpp"
#include "chess/saves/results.hpp"
#include "chess/screens/chess_driver.hpp"

namespace parlor::chess::test {
namespace {

/// Once any fanfare is over.
synth::Piece music_of(ChessDriver& app) {
    app.pass(std::chrono::seconds(5));
    return static_cast<synth::Piece>(app.played<ui::Music>().back().piece);
}

TEST(SinglePlayerChess, AWholeGameAgainstTheComputerEndsInMate) {
    ChessDriver app;
    app.press_all({"singlePlayer", "play"});
    EXPECT_EQ(music_of(app), synth::Piece::InGame);
    const std::atomic<bool> stop = false;
    while (!app.has("playAgain")) {
        const auto best = choose_move(Level::Hard, app.autosave().search_request(), stop);
        app.type_moves(to_uci(best.value().best_move()));
        ASSERT_FALSE(app.game().entry);
        app.pass(longest_reply_time);
    }
    app.await_result();
    EXPECT_TRUE(app.shows("you win") && app.shows("Checkmate") && app.heard("win"));
    EXPECT_EQ(music_of(app), synth::Piece::Victory);
    app.press_all({"mainMenu", "singlePlayer"});
    EXPECT_TRUE(app.has("play"));
}

TEST(SinglePlayerChess, TheComputersMateHasTheBadCuesAndMusic) {
    ChessDriver app(Match({.terms = {.opponent = Level::Intermediate}, .game = played("f3 e5 g4")}));
    app.pass(std::chrono::seconds(2));
    EXPECT_TRUE(app.shows("the computer wins") && app.heard("checkmate_bad") && app.heard("loss"));
    EXPECT_EQ(app.game().upper.caption, "computer wins");
    EXPECT_EQ(music_of(app), synth::Piece::Defeat);
}

TEST(SinglePlayerChess, BlackSitsAtTheFootAndResumesAfterARestart) {
    ChessDriver app;
    app.press_all({"singlePlayer", "level3", "black", "play"});
    EXPECT_FALSE(app.game().lower.white);
    EXPECT_EQ(app.game().board.cursor, index(Square::E7));
    EXPECT_EQ(app.game().upper.caption, "thinking…");
    app.await_reply();
    EXPECT_EQ(app.game().lower.caption, "your move");
    app.pass(std::chrono::seconds(61));
    app.tap_moves("g8f6");
    const std::uint64_t id = app.autosave().state().id;

    app.restart();
    app.resume(Mode::SinglePlayer);
    EXPECT_EQ(app.spoken("f6"), "f6, black knight");
    EXPECT_EQ(app.game().upper.level, "intermediate");
    EXPECT_EQ(app.game().time_played.text, "1:01");
    app.await_reply();
    EXPECT_EQ(app.autosave().state().id, id);
    EXPECT_EQ(app.autosave().game().moves().size(), 3U);
}

TEST(SinglePlayerChess, AHintPointsAtALegalMoveAndMarksTheMatchAsAssisted) {
    ChessDriver app(Match{});
    app.press("hint");
    EXPECT_TRUE(app.game().board.arrows.empty());
    EXPECT_EQ(std::ranges::count(app.game().board.squares, true, &ChessSquare::framed), 1);
    EXPECT_TRUE(app.game().hint.find("Look at the ") != std::string::npos && app.said(app.game().hint));
    app.press("hint");
    const ChessArrow arrow = app.game().board.arrows.at(0);
    EXPECT_TRUE(app.said("hint: white ") && app.heard("hint"));
    EXPECT_TRUE(app.autosave().state().assisted);
    app.drag("board", arrow.from_column + 0.5, arrow.from_row + 0.5, arrow.to_column + 0.5,
             arrow.to_row + 0.5);
    EXPECT_EQ(app.autosave().game().moves().size(), 1U);
    EXPECT_TRUE(app.game().board.arrows.empty());
}

TEST(SinglePlayerChess, TheCoachSpeaksWhileItLooksForAHint) {
    ChessDriver app(Match{});
    app.hold_jobs = true;
    app.press("hint");
    EXPECT_EQ(app.game().hint, "Let me look…");
    app.tap_moves("e2e4");
    EXPECT_EQ(app.game().hint, "");
}

TEST(SinglePlayerChess, AClassicHintIsAnArrowAtOnce) {
    ChessDriver app;
    app.press_all({"options", "classicHints"});
    app.back();
    app.press_all({"singlePlayer", "play", "hint"});
    EXPECT_EQ(app.game().board.arrows.size(), 1U);
    EXPECT_EQ(app.game().hint, "");
}

TEST(SinglePlayerChess, APawnThatFollowsAHintBecomesItsPiece) {
    const Match match({.game = Game(at("8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1"))});
    const auto piece_after = [&](bool hinted, const std::string& typed) {
        ChessDriver app(match);
        if (hinted) {
            app.press("hint");
        }
        typed.empty() ? app.tap_moves("e7e8") : app.type_moves(typed);
        return app.autosave().game().moves().at(0).promotion();
    };
    EXPECT_EQ(piece_after(true, ""), PieceType::Knight);
    EXPECT_EQ(piece_after(true, "e8"), PieceType::Knight);
    EXPECT_EQ(piece_after(true, "e8=Q"), PieceType::Queen);
    EXPECT_EQ(piece_after(false, ""), PieceType::Queen);
}

TEST(SinglePlayerChess, AHintThatIsOvertakenByAMoveOrADialogIsDroppedAndDoesNotCount) {
    ChessDriver app(Match{});
    app.hold_jobs = true;
    app.press_all({"hint", "menu", "cancel"});
    EXPECT_TRUE(app.host.jobs.empty());
    app.press("hint");
    app.tap_moves("e2e4");
    app.finish_jobs();
    EXPECT_TRUE(app.game().board.arrows.empty());
    EXPECT_FALSE(app.autosave().state().assisted);
}

TEST(SinglePlayerChess, UndoAsksFirstAndTakesBackTheReplyToo) {
    ChessDriver app(Match({.game = played("e4 e5")}));
    app.press_all({"undo", "cancel"});
    EXPECT_EQ(app.autosave().game(), played("e4 e5"));
    app.press_all({"undo", "confirm"});
    EXPECT_EQ(app.autosave().game(), Game());
    EXPECT_FALSE(app.control("undo").enabled);
}

TEST(SinglePlayerChess, TheGameMenuChangesLevelOffersADrawResetsAndResigns) {
    ChessDriver app(Match({.game = played("e4 e5")}));
    app.press_all({"menu", "changeLevel", "level4", "confirm"});
    EXPECT_EQ(app.game().upper.level, "hard");
    app.confirm_in_menu("offerDraw");
    EXPECT_TRUE(app.notified("It will not agree to a draw until after move 30."));
    app.confirm_in_menu("reset");
    EXPECT_EQ(app.spoken("e2"), "e2, white pawn");
    app.confirm_in_menu("resign");
    app.await_result();
    EXPECT_TRUE(app.shows("White resigned."));
    EXPECT_FALSE(app.control("review").enabled);
}

TEST(SinglePlayerChess, TheComputerDeclinesADrawWhenAheadAndThenMoves) {
    ChessDriver app(Match({.game = played("", "r3k3/p7/8/8/8/8/P7/4K3 b - - 0 40")}));
    app.confirm_in_menu("offerDraw");
    EXPECT_FALSE(app.notified("declines"));
    app.await_reply();
    EXPECT_TRUE(app.notified("The computer declines. It thinks that it is ahead."));
    app.await_reply();
    EXPECT_EQ(app.autosave().game().moves().size(), 1U);
}

TEST(SinglePlayerChess, TheComputerAcceptsADrawWhenBehind) {
    ChessDriver app(Match({.game = played("", "4k3/p7/8/8/8/8/P7/R3K3 w - - 0 40")}));
    app.confirm_in_menu("offerDraw");
    app.await_reply();
    EXPECT_TRUE(app.shows("Both sides agreed"));
    EXPECT_EQ(app.game().lower.caption, "draw");
}

TEST(SinglePlayerChess, MatchMeEasesAfterALoss) {
    ChessDriver app;
    const auto strength = [&] { return std::get<Matched>(app.autosave().terms().opponent).rating; };
    app.press_all({"singlePlayer", "moreOpponents", "level8", "play"});
    EXPECT_EQ(app.game().upper.level, "match me");
    app.tap_moves("a2a3");
    app.await_reply();
    const int before = strength();
    app.confirm_in_menu("resign");
    app.await_result();
    app.press("playAgain");
    EXPECT_LT(strength(), before);
}

TEST(SinglePlayerChess, TheSameSeedGivesTheSameChoicesInAMatchWithAnotherId) {
    ChessDriver app;
    app.press_all({"singlePlayer", "play"});
    const MatchState first = app.autosave().state();
    app.restart();
    app.press_all({"singlePlayer", "newGame", "play"});
    EXPECT_EQ(app.autosave().state().seed, first.seed);
    EXPECT_NE(app.autosave().state().id, first.id);
}

TEST(Chess960, GetsANewArrayOnResetAndIsExported) {
    ChessDriver app;
    app.press_all({"singlePlayer", "chess960", "black", "play"});
    app.pass(longest_reply_time);
    EXPECT_EQ(app.autosave().game().moves().size(), 1U);
    const Position first = app.autosave().game().start();
    app.confirm_in_menu("reset");
    EXPECT_NE(app.autosave().game().start(), first);
    EXPECT_TRUE(is_start(app.autosave().game().start()));
    app.press_all({"menu", "share", "copyPgn"});
    EXPECT_THAT(app.host.clipboard, ::testing::HasSubstr("[Variant \"Chess960\"]"));
}

}  // namespace
}  // namespace parlor::chess::test
