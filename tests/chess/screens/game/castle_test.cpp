#include <gtest/gtest.h>

#include "chess/notation/san.hpp"
#include "chess/saves/records.hpp"
#include "chess/screens/chess_driver.hpp"

namespace parlor::chess::test {
namespace {

Match against(Resident resident, std::string_view moves, std::string_view fen = start_fen) {
    return Match({.id = 1, .terms = {.opponent = resident}, .game = played(moves, fen)});
}

TEST(Castle, AnOpponentHasItsPortraitAndGreetsThePlayerUntilTheyMove) {
    ChessDriver app(against(Resident::Fox, ""));
    EXPECT_EQ(app.game().upper.portrait, "opponents/fox");
    EXPECT_EQ(app.game().upper.remark, "Do take whatever you like.");
    EXPECT_TRUE(app.said("the fox: Do take"));
    app.tap_moves("e2e4");
    app.pass(longest_reply_time);
    EXPECT_EQ(app.autosave().game().moves().size(), 2U);
    EXPECT_EQ(app.game().upper.remark, "");
    EXPECT_EQ(app.game().upper.caption, "the fox");
    EXPECT_EQ(app.game().upper.level, "1200");
}

// tests/web/chess/castle.spec.ts has the same game, which shows that a seed gives it on both platforms.
TEST(Castle, ASeedGivesOneGame) {
    ChessDriver app;
    app.press_all({"singlePlayer", "fox", "play"});
    std::string replies;
    for (const char* move : {"e2e3", "g1f3", "b1c3", "f1e2"}) {
        app.tap_moves(move);
        app.pass(longest_reply_time);
        const Game game = app.autosave().game();
        replies += to_san(game.positions()[game.moves().size() - 1], game.moves().back()) + " ";
    }
    EXPECT_EQ(replies, "e5 Nc6 Bb4 e4 ");
}

TEST(Castle, ARemarkGivesWayToAHint) {
    ChessDriver app(against(Resident::Fox, ""));
    EXPECT_NE(app.game().upper.remark, "");
    app.press("hint");
    EXPECT_EQ(app.game().upper.remark, "");
}

TEST(Castle, RemarksCanBeTurnedOffForGood) {
    ChessDriver app(against(Resident::Fox, ""));
    app.press_all({"menu", "remarks", "cancel"});
    EXPECT_EQ(app.game().upper.remark, "");
    app.restart();
    app.resume(Mode::SinglePlayer);
    EXPECT_EQ(app.game().upper.remark, "");
}

TEST(Castle, AnOpponentThatResignsLosesARecordedGameThatIsNoQuickMate) {
    ChessDriver app(against(Resident::Wolf, "e4 e5 Nf3 Qh4 Nxh4 a6 Nf3 a5 Nc3 a4"));
    app.tap_moves("f3e5");
    app.pass(longest_reply_time);
    app.await_result();
    EXPECT_TRUE(app.shows("you win") && app.shows("Black resigned."));
    EXPECT_EQ(app.game().upper.remark, "You lead the pack today.");

    const storage::Store store(app.host.stored);
    const Records records = load_records(store);
    ASSERT_EQ(records.results.readable.size(), 1U);
    EXPECT_EQ(records.results.readable.front().opponent_rating, 1900);
    EXPECT_EQ(load_finished_match(store, 1).value().outcome(), (Outcome{Ending::Resignation, Color::White}));
    EXPECT_EQ(std::ranges::find(records.trophies, Opponent(Resident::Wolf), &Trophy::opponent)->medal,
              Medal::Silver);
    EXPECT_EQ(std::ranges::find(records.trophies, Feat::QuickMate, &Trophy::feat)->medal, Medal::None);
}

}  // namespace
}  // namespace parlor::chess::test
