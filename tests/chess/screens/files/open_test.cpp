#include <gmock/gmock.h>

#include "chess/notation/fen.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/screens/coach_driver.hpp"
#include "chess/screens/files/files_views.hpp"
#include "chess/screens/files/pgn_scan.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

/// In Windows-1252. The second game has an illegal move on line 7.
constexpr const char* club_night =
    "[Event \"Club night\"]\n[White \"Wei\xDF\"]\n[Black \"<b>Noir</b>\"]\n"
    "1. e4 {King's pawn} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
    "[White \"Second\"]\n1. e4 e5 2. Ke3 *\n\n"
    "[White \"Third\"]\n1. d4 d5 1/2-1/2\n";

void choose_pgn(CoachDriver& app, std::string pgn) {
    app.host.add_file("/games/club.pgn", std::move(pgn));
    app.press("openPgn");
    app.press("browse");
}

TEST(OpenPgn, AChosenFileListsItsGamesAndNamesTheLineOfABadOne) {
    CoachDriver app;
    choose_pgn(app, club_night);
    EXPECT_TRUE(app.shows("club.pgn"));
    EXPECT_TRUE(app.shows("3 games · 1 cannot be read"));
    EXPECT_TRUE(app.said("3 games · 1 cannot be read"));
    EXPECT_EQ(app.control("game1").label, "Weiß – <b>Noir</b>");
    EXPECT_EQ(app.control("game1").detail, "Club night");
    EXPECT_EQ(app.control("game2").detail, "Line 7: Ke3 is not legal there.");
    EXPECT_EQ(app.control("game3").spoken, "game 3, Third – black");
    app.press("game2");
    EXPECT_EQ(app.title(), "open pgn");
    app.press("game1");
    EXPECT_TRUE(app.has("tree") && app.shows("Weiß – <b>Noir</b>"));
}

TEST(OpenPgn, ALongFileShowsRowsWhileItIsReadAndGivesOnlyThoseInSight) {
    std::string pgn;
    for (int game = 1; game <= 4000; ++game) {
        pgn += fmt::format("[White \"Player {}\"]\n1. e4 *\n\n", game);
    }
    CoachDriver app;
    app.hold_jobs = true;
    choose_pgn(app, pgn);
    EXPECT_TRUE(app.shows("0 games so far"));
    app.host.run_job();
    const Action reply = app.host.answers.back();
    app.host.answers.pop_back();
    app.finish_jobs();
    EXPECT_TRUE(app.shows("games so far"));
    EXPECT_TRUE(app.has("game1"));

    app.send(reply);
    EXPECT_TRUE(app.shows("4,000 games"));
    app.choose("games", 3999);
    EXPECT_LT(app.view<ui::PlainPage>().list->rows.size(), 100U);
    app.press("game4000");
    EXPECT_TRUE(app.has("tree") && app.shows("Player 4000 – black"));
}

TEST(OpenPgn, LeavingOrOpeningAnotherStopsTheReading) {
    CoachDriver app;
    app.hold_jobs = true;
    choose_pgn(app, club_night);
    app.host.clipboard = "1. d4 *\n\n1. c4 *";
    app.press("paste");
    EXPECT_EQ(app.host.jobs.size(), 1U);
    app.back();
    EXPECT_TRUE(app.host.jobs.empty());
}

TEST(OpenPgn, ADroppedFileOpensOverTheMenu) {
    AppDriver app;
    app.send(Dropped{app.host.add_file("/club.pgn", club_night)});
    EXPECT_TRUE(app.shows("3 games"));
    app.back();
    EXPECT_TRUE(app.has("openPgn"));
}

TEST(OpenPgn, WhateverStopsAFileBeingReadIsNamed) {
    CoachDriver app;
    app.send(Dropped{{.name = "missing.pgn", .handle = "/missing.pgn"}});
    EXPECT_TRUE(app.shows("There is no such file."));
    app.send(Dropped{{.name = "locked.pgn", .handle = "/locked.pgn", .bytes = 10}});
    EXPECT_TRUE(app.said("You do not have permission to read this file."));
    app.send(Dropped{app.host.add_file("/notes.txt", "Shopping list")});
    EXPECT_EQ(app.control("game1").detail, "Line 1: no game can be read here.");
    app.make_fail<chess::PgnScanRequest>();
    app.send(Dropped{app.host.add_file("/club.pgn", club_night)});
    EXPECT_TRUE(app.shows("The file could not be read: out of memory"));
}

TEST(OpenPgn, AnEmptyClipboardAndAnImpossiblePositionAreExplained) {
    CoachDriver app;
    app.paste_game(" \n");
    EXPECT_TRUE(app.shows("holds no text"));
    app.host.clipboard = "8/8/8/8/8/8/8/K7 w - - 0 1";
    app.press("paste");
    EXPECT_THAT(app.control("game1").detail,
                ::testing::AllOf(HasSubstr("the position is impossible"), HasSubstr("king")));
}

TEST(OpenedGame, StepsByButtonKeyAndListAndSaysEachMoveWithItsComment) {
    CoachDriver app;
    choose_pgn(app, club_night);
    app.press("game1");
    EXPECT_TRUE(app.shows("Club night · 1–0"));
    app.press("forwardStep");
    EXPECT_EQ(app.remark().title, "1.\u00a0e4");
    EXPECT_EQ(app.block<ui::CardBlock>().blocks.at(0).as<ui::TextBlock>()->text, "King's pawn");
    EXPECT_TRUE(app.said("white pawn, e2 to e4") && app.said("King's pawn"));
    app.step_key(input::KeyName::End);
    EXPECT_EQ(square_of(app.review().board, chess::Square::F7).spoken, "f7, white queen");
    EXPECT_FALSE(app.control("playOn").enabled) << "there is no playing on after mate";
    app.choose("moves", 2);
    EXPECT_EQ(app.remark().title, "1…\u00a0e5");
    app.step_key(input::KeyName::Home);
    EXPECT_TRUE(app.said("white to move"));
    app.press_all({"more", "flip"});
    EXPECT_EQ(square_of(app.review().board, chess::Square::A1).row, 0);
}

TEST(OpenedGame, TheComputerIsPlayedFromTheMoveShownAfterAWarning) {
    CoachDriver app(chess::autosave_changes(match_of_moves("d4 d5", {})));
    choose_pgn(app, club_night);
    app.press("game1");
    app.step_key(input::KeyName::End);
    app.press("backStep");
    app.press("playOn");
    EXPECT_TRUE(app.shows("This replaces your game in progress."));
    app.press("againstFriend");
    EXPECT_FALSE(app.shows("This replaces your game in progress."));
    app.press("againstComputer");
    app.press("confirm");
    app.tap_moves("h5f7");
    app.await_result();
    EXPECT_TRUE(app.shows("you win"));
}

TEST(OpenedGame, APastedPositionOpensAtOnceAndIsPlayedOn) {
    const std::string fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40";
    CoachDriver app;
    app.paste_game(" " + fen + "\n");
    EXPECT_EQ(app.title(), "analysis");
    EXPECT_FALSE(app.has("review"));
    app.press("playOn");
    app.press("againstFriend");
    app.press("confirm");
    app.restart();
    EXPECT_EQ(chess::to_fen(app.autosave(chess::Mode::TwoPlayer).position()), fen);
}

TEST(Sharing, AMatchIsCopiedAndSavedWithTheLocalDate) {
    CoachDriver app;
    app.host.zone_offset = std::chrono::hours(13);
    app.press("twoPlayer");
    app.type_moves("e4 c5");
    app.press("menu");
    app.press("share");
    app.press("copyFen");
    EXPECT_EQ(app.host.clipboard, "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    app.press("copyPgn");
    EXPECT_THAT(app.host.clipboard, ::testing::AllOf(HasSubstr("1. e4 c5 *"), HasSubstr("2027.03.10")));
    EXPECT_TRUE(app.shows("The game is on the clipboard.") && app.said("The game is on the clipboard."));
    app.press("savePgn");
    EXPECT_EQ(app.host.disk.at("chess-2027-03-10-0100.pgn"), app.host.clipboard);
    EXPECT_TRUE(app.notified("Saved as"));
}

TEST(Sharing, TheViewerGivesThePositionShownAndSaysWhyAFileWasNotSaved) {
    CoachDriver app;
    app.paste_game("1. e4 {Mine.} c5 *");
    app.press_all({"forwardStep", "more", "share"});
    app.press("copyFen");
    EXPECT_EQ(app.host.clipboard, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    app.host.export_error = "No space left on device";
    app.press("savePgn");
    EXPECT_TRUE(app.notified("could not be saved: No space left on device"));
    EXPECT_FALSE(app.shows("clipboard"));
}

}  // namespace
}  // namespace parlor::testing
