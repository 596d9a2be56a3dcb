#include "wordmonger/screens/menu_driver.hpp"

namespace parlor::wordmonger {
namespace {

State run_at_level_three(Mode mode) {
    State state = start_run(1, mode).state;
    state.level = 3;
    state.run.points = 1284;
    return state;
}

std::string card_status(std::initializer_list<storage::Changes> stored) {
    return testing::AppDriver({}, samples::entries_of(stored)).control("wordmonger").detail;
}

TEST(LauncherCard, NamesTheRunInProgressOrAWaitingDailyBoard) {
    const storage::Changes yesterday = samples::daily_begun(samples::days_ago(1));
    EXPECT_EQ(card_status({}), "slide, spell, survive");
    EXPECT_EQ(card_status({yesterday}), "today’s board is waiting");
    EXPECT_EQ(card_status({yesterday, samples::daily_begun(samples::days_ago(0))}), "slide, spell, survive");
    EXPECT_EQ(card_status({yesterday, samples::saved_run(run_at_level_three(Mode::Classic))}),
              "continue · level 3 · 1,284");
}

TEST(Menu, EachModeShowsItsOwnRunAndTheDailyBoardItsStreak) {
    const MenuDriver app({samples::saved_run(run_at_level_three(Mode::Relaxed)),
                          samples::daily_begun(samples::days_ago(2)),
                          samples::daily_begun(samples::days_ago(1))});
    EXPECT_EQ(app.control("play").detail, "");
    EXPECT_EQ(app.control("daily").detail, "2 days in a row");
    EXPECT_EQ(app.control("relaxed").detail, "level 3 · 1,284");
}

TEST(Menu, AsksBeforeEndingARunAndBackLeavesItAlone) {
    MenuDriver app({samples::saved_run(run_at_level_three(Mode::Classic))});
    const storage::Entries before = app.host.stored;
    app.press("play");
    EXPECT_EQ(app.view<ui::PlainDialog>().title, "carry on?");
    EXPECT_TRUE(app.shows("1,284"));
    app.back();
    EXPECT_FALSE(app.has_dialog());
    EXPECT_EQ(app.host.stored, before);
}

TEST(Menu, ADamagedRunIsSetAsideAndExplained) {
    const MenuDriver app({storage::Changes{{mode_key(run_collection, Mode::Relaxed), "{"}}});
    EXPECT_TRUE(app.shows("Your saved run could not be read"));
    EXPECT_TRUE(app.shows("not valid JSON"));
    EXPECT_TRUE(app.has_set_aside());
}

TEST(Options, VolumesAndTheTutorialSurviveARestart) {
    MenuDriver app({storage::Changes{{{"settings", "effects-volume"}, "900"}}});
    app.press("options");
    EXPECT_EQ(app.blocks<ui::SliderBlock>().at(0).value, 60);
    EXPECT_EQ(app.blocks<ui::SliderBlock>().at(1).value, 80);
    EXPECT_TRUE(app.control("tutorial").chosen);
    app.choose("musicVolume", 50);
    app.choose("effectsVolume", 85);
    app.press("tutorial");
    app.restart();
    app.press("options");
    EXPECT_EQ(app.blocks<ui::SliderBlock>().at(0).value, 50);
    EXPECT_EQ(app.blocks<ui::SliderBlock>().at(1).value, 85);
    EXPECT_FALSE(app.control("tutorial").chosen);
}

}  // namespace
}  // namespace parlor::wordmonger
