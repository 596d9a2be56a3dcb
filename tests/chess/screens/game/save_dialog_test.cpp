#include <gmock/gmock.h>

#include "chess/saves/save_slots.hpp"
#include "chess/screens/chess_driver.hpp"

namespace parlor::chess::test {
namespace {

std::string offered_name(const ChessDriver& app) {
    return app.view<ui::PlainDialog>().blocks.at(0).as<ui::FieldBlock>()->text;
}

Game game_in_slot(const ChessDriver& app, const std::string& slot) {
    return decode_slot(app.host.stored.at(slot_key(slot))).value().match.game();
}

TEST(SaveDialog, SavesUnderATypedNameAndOffersItAgainButAsksBeforeOverwriting) {
    ChessDriver app(two_player_match("e4"));
    app.press_all({"menu", "save"});
    app.type("name", " <b>ours ");
    app.press("name");
    EXPECT_TRUE(app.notified("Saved as “<b>ours”."));

    app.tap_moves("e7e5");
    app.press_all({"menu", "save", "confirm", "rename"});
    EXPECT_EQ(offered_name(app), "<b>ours");
    app.press_all({"confirm", "overwrite"});
    app.tap_moves("g1f3");
    app.press_all({"menu", "save", "confirm", "cancel"});
    EXPECT_FALSE(app.has_dialog());
    EXPECT_EQ(game_in_slot(app, "<b>ours"), played("e4 e5"));
}

TEST(SaveDialog, OffersANewMatchANameThatNoSlotHasWithinTheLimit) {
    ChessDriver app(Match({.terms = {.opponent = OutsideEngine{std::string(text::longest_name, 'x')}}}));
    app.press_all({"menu", "save"});
    EXPECT_EQ(offered_name(app), std::string(text::longest_name, 'x'));
    app.press("confirm");
    app.confirm_in_menu("reset");
    app.press_all({"menu", "save"});
    EXPECT_EQ(offered_name(app), std::string(text::longest_name - 4, 'x') + " (2)");
}

TEST(SaveDialog, RefusesABlankName) {
    ChessDriver app(two_player_match());
    app.press_all({"menu", "save"});
    EXPECT_THAT(offered_name(app), ::testing::StartsWith("two player · "));
    app.type("name", "  ");
    app.press("name");
    EXPECT_FALSE(app.control("confirm").enabled);
    EXPECT_TRUE(load_slots(storage::Store(app.host.stored)).empty());
}

TEST(SaveDialog, DoesNotSaySavedWhenTheDiskIsFull) {
    ChessDriver app(two_player_match());
    app.host.obstacle = storage::Obstacle::DiskFull;
    app.press_all({"menu", "save", "confirm"});
    EXPECT_TRUE(app.notified("is not on the disk"));
    EXPECT_FALSE(app.notified("Saved as"));
}

}  // namespace
}  // namespace parlor::chess::test
