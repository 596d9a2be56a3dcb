#include <fstream>

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

#include <gtest/gtest.h>

#include "app/text_fit.hpp"
#include "chess/mock_engine.hpp"
#include "chess/play/starts.hpp"
#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/rating.hpp"
#include "chess/ui/chess_driver.hpp"
#include "chess/ui/chess_game.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;
using chess::Chess;

/// The mock engine as a program called "mock".
QString mock_program(const TemporaryFolder& folder, const std::string& on_go,
                     const std::string& on_start = "") {
    const std::filesystem::path path = folder.path() / "mock";
    std::ofstream(path) << "#!/bin/sh\n"
                        << on_start << "\n"
                        << chess::test::mock_engine(on_go).command.back();
    permissions(path, std::filesystem::perms::owner_all);
    return path.c_str();
}

void add_engine(ChessDriver& app, const QString& path) {
    app.click("addEngine");
    app.click("fileName");
    app.type(path);
    app.click("chooseFile");
}

storage::Changes career_of(int games) {
    storage::Store store;
    Random random(3);
    storage::Changes stored;
    for (int game = 0; game < games; ++game) {
        chess::Match match(
            {.id = random.next(),
             .terms = {.opponent = chess::matched_to(chess::load_results(store).readable),
                       .player = random.chance(2, 3) ? chess::Color::Black : chess::Color::White},
             .game = chess::test::played("f3 e5 g4 Qh4")});
        storage::Changes changes = progress_changes(store, match, chess::current_time());
        store.commit(changes);
        stored.merge(changes);
    }
    return stored;
}

TEST(ChessOpponents, SetUpIsGentleAtFirstFitsTheSmallestWindowAndRemembersTheLastChoice) {
    ChessDriver app;
    app.click("singlePlayer");
    EXPECT_TRUE(app.item(level_button(Chess::Beginner)).property("chosen").toBool());
    app.screenshots("chess-setup");
    app.resize({272, 480});
    app.click(level_button(Chess::Novice));
    app.click("clock");
    app.click("clock3");
    app.click("done");
    EXPECT_FALSE(
        app.item("setupPage").property("scroller").value<QObject*>()->property("interactive").toBool());
    app.click("play");
    EXPECT_EQ(app.text_of("blackCaption"), "novice");
    app.screenshots("chess-timed");

    app.restart();
    app.click("singlePlayer");
    app.click("newGame");
    EXPECT_TRUE(app.item(level_button(Chess::Novice)).property("chosen").toBool());
    EXPECT_EQ(app.text_of("clockChoice"), "3 + 2");
}

TEST(ChessOpponents, MatchMeEasesAfterALossAndRecordsChartTheRating) {
    ChessDriver app(career_of(12));
    const auto strength = [&] { return std::get<chess::Matched>(app.match().terms().opponent).rating; };
    app.click("singlePlayer");
    app.click(level_button(Chess::MatchMe));
    app.click("play");
    EXPECT_EQ(app.text_of("levelChip"), "match me");
    app.tap_moves("a2a3");
    app.wait_for_plies(2);
    const int before = strength();
    app.confirm_in_menu("resign");
    app.click("playAgain");
    const int after = strength();
    EXPECT_LT(after, before);
    app.click("menu");
    app.click("changeLevel");
    app.screenshots("chess-change-level");
    app.click("cancel");

    app.click("back");
    app.click("records");
    app.click("nextPage");
    EXPECT_EQ(app.item("rating").property("value").toInt(), after);
    EXPECT_TRUE(QAccessible::queryAccessibleInterface(&app.item("ratingChart"))
                    ->text(QAccessible::Name)
                    .startsWith("Over 13 game"));
    app.screenshots("chess-rating");
}

TEST(ChessOpponents, AnAddedEnginePlaysUntilItCrashesAndTheBuiltInPlayerGoesOn) {
    const TemporaryFolder folder;
    ChessDriver app;
    app.click("singlePlayer");
    app.click(level_button(Chess::Engine));
    add_engine(app, folder.path().c_str() + QString("/missing"));
    app.wait_for_text("not a program");
    add_engine(app, mock_program(folder, "[ $moved ] && exit; moved=1; echo bestmove e7e5"));
    app.click("engineTimeLess");
    app.screenshots("chess-engines");
    app.click("done");
    EXPECT_EQ(app.text_of("opponentDetail"), "mock, at 0.5 s a move");
    app.click("play");
    app.tap_moves("e2e4");
    app.wait_for_plies(2);
    EXPECT_EQ(app.spoken("e5"), "e5, black pawn");
    EXPECT_EQ(app.text_of("blackCaption"), "mock");

    app.tap_moves("g1f3");
    app.wait_for_text("mock stopped unexpectedly. The game goes on against the built-in player, at master.");
    app.screenshot("chess-engine-failed");
    app.wait_for_plies(4);
    app.click("menu");
    app.click("changeLevel");
    app.click(level_button(Chess::Engine));
    app.click("forget-mock");
    EXPECT_EQ(app.find("engine-mock"), nullptr);
}

TEST(ChessOpponents, ASavedGameDoesNotRunAProgramThatItNames) {
    const TemporaryFolder folder;
    const std::filesystem::path trace = folder.path() / "ran";
    const QString program = mock_program(folder, "echo bestmove e7e5", "touch " + trace.string());
    ChessDriver app(
        autosave_changes(chess::Match({.terms = {.opponent = chess::OutsideEngine{program.toStdString()}},
                                       .game = chess::test::played("e4")})));
    app.resume(chess::Mode::SinglePlayer);
    app.wait_for_text("has not been chosen on this computer");
    app.wait_for_plies(2);
    EXPECT_FALSE(exists(trace));
}

TEST(ChessOpponents, TheirTextFitsTheSmallestWindowInSpanishAndFrench) {
    for (const char* language : {"es", "fr"}) {
        storage::Changes stored = career_of(3);
        stored[{"settings", "language"}] = language;
        ChessDriver app(stored);
        app.resize({272, 480});
        QStringList stops{"records", "nextPage", "nextPage", "back", "singlePlayer"};
        for (const int level : chess::Opponents::levels()) {
            stops << level_button(level);
        }
        stops << "done" << "clock" << "clock10" << "uneven" << "done" << "chess960" << "play" << "menu"
              << "reset" << "cancel" << "menu" << "changeLevel";
        for (int stop = 0; stop < stops.size(); ++stop) {
            app.click(stops[stop]);
            EXPECT_EQ(misfits(app, "own"), "") << language << " at " << qPrintable(stops[stop]);
            app.screenshot(QString("chess-opponents-%1-%2").arg(language).arg(stop));
        }
    }
}

TEST(ChessClocks, TwoPlayersSetThemThroughResetAndTheyStopWhileNobodyIsAtTheBoard) {
    ChessDriver app;
    app.click("twoPlayer");
    EXPECT_EQ(app.find("whiteClock"), nullptr);
    for (const char* name :
         {"menu", "reset", "clock", "clock5", "uneven", "otherMinutesLess", "incrementMore"}) {
        app.click(name);
    }
    app.screenshots("chess-clock-dialog");
    app.click("done");
    app.screenshots("chess-reset");
    app.click("confirm");
    EXPECT_EQ(app.text_of("whiteClock"), "5:00");
    EXPECT_EQ(app.text_of("blackClock"), "4:00");
    app.tap_moves("e2e4");
    EXPECT_EQ(app.text_of("whiteClock"), "5:01");

    const auto left = [&] { return *app.match().time_left(chess::Color::Black); };
    const auto runs = [&] {
        const auto before = left();
        QTest::qWait(250);
        return left() < before;
    };
    EXPECT_TRUE(runs());
    emit qGuiApp->applicationStateChanged(Qt::ApplicationInactive);
    EXPECT_FALSE(runs());
    emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
    EXPECT_TRUE(runs());
    app.click("menu");
    EXPECT_FALSE(runs());

    const auto turns = app.match().state().turns;
    app.restart();
    EXPECT_EQ(
        app.item("chessMenu").property("game").value<chess::ChessGame*>()->twoPlayer()->value().state().turns,
        turns);
}

TEST(ChessClocks, RunningOutEndsTheGameAndIsRecorded) {
    ChessDriver app(autosave_changes(chess::Match({.terms = {.clocks = chess::TimeControl{{{60s}, {60s}}}},
                                                   .game = chess::test::played("e4 e5"),
                                                   .turns = {0s, 1s, 59'700ms}})));
    app.resume(chess::Mode::SinglePlayer);
    app.wait_for_text("White ran out of time.");
    app.click("viewBoard");
    EXPECT_EQ(app.text_of("whiteClock"), "0.0");
    app.screenshots("chess-out-of-time");
    app.click("back");
    app.click("records");
    EXPECT_EQ(app.item("losses").property("value"), "1");
}

TEST(Chess960, IsChosenInSetUpGetsANewArrayOnResetAndIsExported) {
    ChessDriver app;
    for (const char* name : {"singlePlayer", "chess960", "black", "play"}) {
        app.click(name);
    }
    app.wait_for_plies(1);
    const chess::Position first = app.match().game().start();
    app.confirm_in_menu("reset");
    EXPECT_NE(app.match().game().start(), first);
    EXPECT_TRUE(is_start(app.match().game().start()));
    for (const char* name : {"menu", "share", "copyPgn"}) {
        app.click(name);
    }
    EXPECT_TRUE(QGuiApplication::clipboard()->text().contains("[Variant \"Chess960\"]"));
}

TEST(Chess960, TheKingCastlesOntoItsRookAfterAHint) {
    ChessDriver app(
        autosave_changes(chess::Match({.terms = {.mode = chess::Mode::TwoPlayer},
                                       .game = chess::test::played("", "1rk5/pp6/8/8/8/8/6PP/5KR1 w Gb")})));
    app.resume(chess::Mode::TwoPlayer);
    app.click("f1");
    app.wait_for_text("move the king onto its rook");
    app.screenshot("chess-960-hint");
    app.click("g1");
    EXPECT_EQ(app.spoken("g1"), "g1, white king");
    EXPECT_EQ(app.spoken("f1"), "f1, white rook");
    app.drag_moves("c8b8", Pointer::Finger);
    EXPECT_EQ(app.spoken("c8"), "c8, black king");
    EXPECT_EQ(app.spoken("d8"), "d8, black rook");
}

}  // namespace
}  // namespace parlor::testing
