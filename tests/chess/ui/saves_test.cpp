#include <gtest/gtest.h>

#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/save_slots.hpp"
#include "chess/ui/chess_driver.hpp"

namespace parlor::testing {
namespace {

using chess::test::played;

/// White mates with h5f7.
chess::Match one_move_from_mate(std::uint64_t id) {
    return chess::Match({.id = id, .game = played("e4 e5 Bc4 Nc6 Qh5 Nf6")});
}

storage::Changes slots_named(const std::vector<std::string>& names) {
    storage::Changes stored;
    for (const std::string& name : names) {
        const auto time = chess::current_time() - std::chrono::hours(stored.size());
        stored[chess::slot_key(name)] = encode_match(one_move_from_mate(stored.size() + 1), time);
    }
    return stored;
}

void save_as(ChessDriver& app, const QString& name) {
    app.click("menu");
    app.click("save");
    app.item("name");
    app.type(name);
    app.click("confirm");
}

int saves_listed(const ChessDriver& app) {
    return app.item("saveList").property("count").toInt();
}

TEST(ChessSaves, AreMadeOverwrittenLoadedAndDeleted) {
    ChessDriver app;
    app.click("twoPlayer");
    app.tap_moves("e2e4");
    save_as(app, "<b>ours");
    app.tap_moves("e7e5");
    save_as(app, "");  // the same name is suggested
    app.click("rename");
    app.screenshots("chess-save");
    app.click("confirm");
    app.screenshots("chess-overwrite");
    app.click("overwrite");
    app.tap_moves("g1f3");
    save_as(app, "");
    app.item("overwrite");
    app.click("cancel");

    app.restart();
    app.click("saves");
    EXPECT_EQ(saves_listed(app), 2);
    EXPECT_EQ(app.text_of("load1"), "<b>ours");
    app.click("load1");
    app.wait_for_text("replaces your game in progress");
    app.click("confirm");
    app.item("board");
    EXPECT_EQ(app.match().game(), played("e4 e5"));

    app.click("back");
    app.click("saves");
    app.click("delete1");
    app.click("cancel");
    EXPECT_EQ(saves_listed(app), 2);
    for (const char* button : {"delete1", "delete0"}) {
        app.click(button);
        app.click("confirm");
    }
    app.restart();
    app.click("saves");
    app.wait_for_text("no saves yet");
    app.screenshots("chess-saves-empty");
}

TEST(ChessSaves, ABlankNameIsRefused) {
    ChessDriver app;
    app.click("twoPlayer");
    app.click("menu");
    app.click("save");
    app.item("name");
    app.type("  ");
    app.key(Qt::Key_Return);
    EXPECT_FALSE(app.item("confirm").isEnabled());
}

TEST(ChessSaves, AnUnreadableSlotIsShownAndDoesNotLoad) {
    storage::Changes stored = slots_named({"Sunday's long game with Grandpa!", "trap"});
    stored[chess::slot_key("old")] = "{";
    const chess::Match in_progress(
        {.id = 9,
         .terms = {.opponent = chess::Level::Intermediate, .player = chess::Color::Black},
         .game = played("d4")});
    stored.merge(autosave_changes(in_progress, chess::current_time()));
    ChessDriver app(stored);
    app.click("saves");
    app.wait_for_text("cannot be read");
    app.screenshots("chess-saves");
    app.click("load3");
    app.wait_for_text("It is kept as it is");
    EXPECT_EQ(saves_listed(app), 4);
}

TEST(ChessSaves, OfManySlotsFewAreDrawnAndTheKeyboardReachesTheRest) {
    std::vector<std::string> names(300);
    std::ranges::generate(names, [number = 0]() mutable { return std::to_string(++number); });
    ChessDriver app(slots_named(names));
    app.click("saves");
    EXPECT_EQ(saves_listed(app), 300);
    EXPECT_EQ(app.find("load20"), nullptr);
    for (int step = 0; step < 20; ++step) {
        app.key(Qt::Key_Down);
    }
    app.key(Qt::Key_Right);
    app.key(Qt::Key_Return);
    app.wait_for_text("“21”");
    app.key(Qt::Key_Return);
    app.wait_until([&] { return app.find("saveList") != nullptr; }, "the list");
    app.key(Qt::Key_Return);
    app.item("board");
    EXPECT_EQ(app.match().state().id, 22U);
}

TEST(ChessRecords, AWinShowsAfterARestartAndOnlyOnce) {
    ChessDriver app(slots_named({"trap"}));
    app.click("records");
    app.wait_for_text("No games yet");
    app.screenshots("chess-records-empty");
    app.click("back");
    for (int time = 0; time < 2; ++time) {
        app.click("saves");
        app.click("load0");
        app.tap_moves("h5f7");
        app.item("playAgain");
        app.restart();
    }
    app.click("records");
    EXPECT_EQ(app.item("wins").property("value"), "1");
    EXPECT_TRUE(app.shows("silver") && app.shows("gold"));
    app.screenshots("chess-career");
    app.click("nextPage");
    app.wait_for_text("rated games");
    app.click("nextPage");
    app.wait_for_text("1 game · 0 assisted wins");
    app.screenshots("chess-results");
    app.click("nextPage");
    app.wait_for_text("4 moves");
    app.screenshots("chess-bests");
    app.click("nextPage");
    app.item("singlePlayer");
}

}  // namespace
}  // namespace parlor::testing
