#include <gtest/gtest.h>

#include "chess/screens/stored_matches.hpp"
#include "store/set_aside.hpp"
#include "support/app_driver.hpp"

namespace parlor::testing {
namespace {

using chess::Match;
using chess::Mode;
using chess::test::played;

class SavesDriver : public AppDriver {
public:
    explicit SavesDriver(storage::Entries stored) : AppDriver({.game = "chess"}, std::move(stored)) {
        hold_jobs = true;
        press("saves");
    }

    ui::LongList list() const { return page<ui::PlainPage>().list.value(); }
    void remove(int place) {
        press("delete" + std::to_string(place));
        press("confirm");
    }
    Match in_progress() const { return autosave_in(host.stored, Mode::SinglePlayer).value(); }
};

storage::Entries a_slot_and_another_game() {
    storage::Entries stored = stored_slots({"trap"});
    stored.merge(
        stored_autosave(Match({.id = 9,
                               .terms = {.opponent = chess::Level::Hard, .player = chess::Color::Black},
                               .game = played("d4")})));
    return stored;
}

TEST(ChessSaves, TheAutosaveComesFirstAndEachSaysWhatItHolds) {
    const SavesDriver app(a_slot_and_another_game());
    EXPECT_EQ(app.control("load0").label, "autosave");
    EXPECT_TRUE(app.control("load0").detail.starts_with("black vs hard, black to move · move 1, 2027-03-08"));
    EXPECT_EQ(app.control("load1").label, "trap");
    EXPECT_EQ(app.control("delete1").label, "delete trap");
}

TEST(ChessSaves, LoadingAsksFirstIfItWouldLoseAGameInProgress) {
    SavesDriver app(a_slot_and_another_game());
    app.press("load1");
    EXPECT_TRUE(app.shows("replaces your game in progress"));
    app.press("cancel");
    EXPECT_EQ(app.in_progress().state().id, 9U);
    app.press("load1");
    app.press("confirm");
    EXPECT_EQ(app.in_progress().game(), one_move_from_mate(1).game());
    EXPECT_EQ(app.window.pages.size(), 3U);

    app.restart();
    app.press("saves");
    app.press("load1");
    EXPECT_TRUE(app.shows("h5, white queen"));
}

TEST(ChessSaves, LoadingDoesNotShedTheHelpTakenSinceTheSave) {
    storage::Store store(stored_slots({"trap"}));
    Match hinted = one_move_from_mate(1);
    hinted.note_hint();
    store.commit(help_changes(store, hinted));
    SavesDriver app(store.entries());
    app.press("load0");
    EXPECT_TRUE(app.in_progress().state().assisted);
}

TEST(ChessSaves, DeletingAsksFirstAndLasts) {
    SavesDriver app(a_slot_and_another_game());
    app.press("delete1");
    EXPECT_TRUE(app.shows("“trap” is deleted for good"));
    app.press("cancel");
    EXPECT_EQ(app.list().count, 2);
    app.remove(0);
    EXPECT_EQ(app.control("load0").label, "trap");
    app.remove(0);
    app.back();
    EXPECT_EQ(app.control("singlePlayer").detail, "");
    app.restart();
    app.press("saves");
    EXPECT_TRUE(app.shows("no saves yet"));
}

TEST(ChessSaves, ADamagedSlotIsListedDoesNotLoadAndIsSetAsideWhenDeleted) {
    SavesDriver app({{chess::slot_key("old"), "{"}});
    EXPECT_TRUE(app.shows("cannot be read"));
    app.press("load0");
    EXPECT_TRUE(app.notified("It is kept as it is"));
    app.remove(0);
    EXPECT_TRUE(app.shows("no saves yet"));
    EXPECT_EQ(storage::Store(app.host.stored).list(storage::set_aside_collection).at(0).second, "{");
}

TEST(ChessSaves, ASlotFromANewerVersionCannotBeDeleted) {
    const storage::Entries stored{
        {chess::slot_key("new"), R"({"format":"parlor-chess-match","version":99})"}};
    SavesDriver app(stored);
    app.press("delete0");
    EXPECT_TRUE(app.notified("“new” is from a newer version"));
    EXPECT_FALSE(app.has_dialog());
    EXPECT_EQ(app.host.stored, stored);
}

TEST(ChessSaves, OfManySlotsOnlyThoseNearTheViewAreDescribed) {
    std::vector<std::string> names;
    for (int number = 1; number <= 300; ++number) {
        names.push_back(std::to_string(number));
    }
    SavesDriver app(stored_slots(names));
    EXPECT_EQ(app.list().count, 300);
    EXPECT_FALSE(app.has("load200"));
    app.choose("saveList", 200);
    app.press("load200");
    EXPECT_EQ(app.in_progress().state().id, 201U);
}

}  // namespace
}  // namespace parlor::testing
