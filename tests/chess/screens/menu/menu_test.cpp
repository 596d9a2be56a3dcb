#include <gtest/gtest.h>

#include "chess/saves/practice.hpp"
#include "chess/screens/board/board_views.hpp"
#include "chess/screens/menu/menu_views.hpp"
#include "chess/screens/stored_matches.hpp"
#include "store/set_aside.hpp"
#include "support/app_driver.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;
using chess::Match;
using chess::Mode;
using chess::test::played;

Match two_player_match() {
    return Match({.id = 7, .terms = {.mode = Mode::TwoPlayer}, .game = played("e4 e5 Nf3")});
}

TEST(ChessCard, SaysWhatIsInProgress) {
    const auto status = [](storage::Entries stored) {
        return AppDriver({}, std::move(stored)).control("chess").detail;
    };
    EXPECT_EQ(status({}), "one or two players");
    EXPECT_EQ(status(stored_autosave(two_player_match())), "black to move");
    EXPECT_EQ(status(stored_autosave(Match({.game = played("e4")}))), "computer’s move");
    EXPECT_EQ(status(stored_autosave(one_move_from_mate(1))), "your move");
}

TEST(ChessTitle, LeadsToTheMenuByItselfOrAtAPressAndIsNotReturnedTo) {
    AppDriver app;
    app.press("chess");
    app.pass(2s);
    EXPECT_TRUE(app.has("continue"));
    app.pass(1s);
    EXPECT_TRUE(app.has("singlePlayer"));
    app.back();
    app.press("chess");
    app.press("continue");
    app.pass(3s);
    EXPECT_TRUE(app.has("singlePlayer"));
    EXPECT_EQ(app.window.pages.size(), 2U);
}

TEST(ChessTitle, BackReturnsToTheLauncherForGood) {
    AppDriver app;
    app.press("chess");
    app.back();
    app.pass(3s);
    EXPECT_EQ(app.window.pages.size(), 1U);
}

TEST(ChessMenu, LeadsToEachPageAndBack) {
    AppDriver app({.game = "chess"});
    for (const char* key : {"singlePlayer", "twoPlayer", "howToPlay", "records", "options", "saves",
                            "openPgn", "analysis", "library", "practice"}) {
        app.press(key);
        EXPECT_EQ(app.window.pages.size(), 3U) << key;
        app.restart();
    }
}

TEST(ChessMenu, SumsUpEachGameInProgress) {
    storage::Entries stored = stored_autosave(one_move_from_mate(1));
    stored.merge(stored_autosave(two_player_match()));
    const AppDriver app({.game = "chess"}, stored);
    EXPECT_EQ(app.control("singlePlayer").detail, "easy · move 4");
    EXPECT_EQ(app.control("twoPlayer").detail, "black to move · move 2");
}

TEST(ChessMenu, AGameInProgressIsResumedOrReplacedOnlyWhenThePlayerSaysSo) {
    AppDriver app({.game = "chess"}, stored_autosave(two_player_match()));
    app.press("twoPlayer");
    EXPECT_TRUE(app.shows("black to move · move 2") && app.has("thumbnail"));
    app.press("cancel");
    app.press("twoPlayer");
    app.press("resume");
    EXPECT_TRUE(app.shows("f3, white knight"));

    app.restart();
    app.press("twoPlayer");
    app.press("newGame");
    EXPECT_TRUE(app.shows("g1, white knight"));
    EXPECT_TRUE(autosave_in(app.host.stored, Mode::TwoPlayer).value().game().moves().empty());
}

TEST(ChessMenu, LeavingTheSetupKeepsTheGameInProgress) {
    AppDriver app({.game = "chess"}, stored_autosave(one_move_from_mate(1)));
    app.press("singlePlayer");
    app.press("newGame");
    EXPECT_EQ(app.title(), "new game");
    app.back();
    EXPECT_EQ(autosave_in(app.host.stored, Mode::SinglePlayer), one_move_from_mate(1));
}

TEST(ChessMenu, ADamagedAutosaveIsSetAsideAndThePlayerIsToldOnce) {
    AppDriver app({.game = "chess"}, {{autosave_key(Mode::SinglePlayer), "{"}});
    EXPECT_TRUE(app.notified("set aside, not deleted"));
    EXPECT_FALSE(app.host.stored.contains(autosave_key(Mode::SinglePlayer)));
    EXPECT_EQ(storage::Store(app.host.stored).list(storage::set_aside_collection).at(0).second, "{");
    app.effects.clear();
    app.restart();
    EXPECT_FALSE(app.notified("set aside"));
}

TEST(ChessMenu, AnAutosaveFromANewerVersionStaysWhereItIsThroughANewGame) {
    const std::string newer = R"({"format":"parlor-chess-match","version":99})";
    AppDriver app({.game = "chess"}, {{autosave_key(Mode::TwoPlayer), newer}});
    EXPECT_TRUE(app.notified("newer version"));
    app.press("twoPlayer");
    app.restart();
    EXPECT_EQ(app.host.stored.at(autosave_key(Mode::TwoPlayer)), newer);
    EXPECT_EQ(app.control("twoPlayer").detail, "white to move · move 1");
}

TEST(ChessMenu, CountsPuzzlesAsTheyFallDue) {
    const chess::Game game = played("f3 e5 g4 Qh4");
    const chess::coach::Puzzle puzzle{.position = game.positions()[2],
                                      .played = game.moves()[2],
                                      .best = {.line = {played("f3 e5 e4").moves().back()}},
                                      .reply = {.line = {game.moves().back()}}};
    storage::Store store;
    chess::coach::add_puzzles(store, std::vector{puzzle}, FakeHost().now());
    chess::coach::record_attempt(store, puzzle, true, FakeHost().now());
    AppDriver app({.game = "chess"}, store.entries());
    EXPECT_EQ(app.control("practice").label, "practice");
    app.host.start_time += std::chrono::weeks(1);
    app.pass(1min);
    EXPECT_EQ(app.control("practice").label, "practice · 1");
    EXPECT_EQ(app.control("practice").detail, "1 puzzle still due.");
}

}  // namespace
}  // namespace parlor::testing
