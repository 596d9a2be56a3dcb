#include <gtest/gtest.h>

#include "wordmonger/screens/game/effect_views.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

using namespace std::chrono_literals;

std::optional<Cell> shown_hazard(const WordMongerDriver& app, Hazard hazard) {
    const auto tiles = app.run().board.tiles;
    const auto found = std::ranges::find(tiles, hazard, &BoardTile::hazard);
    return found == tiles.end() ? std::nullopt : std::optional(all_cells.at(found->cell));
}

bool showed(const WordMongerDriver& app, CellLook look) {
    return std::ranges::count(app.played<CellEffect>(), look, &CellEffect::look) > 0;
}

TEST(Hazards, ThreeRefusedWordsLockATileThatThenStopsASlide) {
    WordMongerDriver app(almost_quartz());
    for (int guess = 0; guess < 3; ++guess) {
        app.swipe({0, 3}, {3, 3});
    }
    EXPECT_TRUE(app.shows("three wrong guesses"));
    EXPECT_TRUE(showed(app, CellLook::Freeze));
    const int row = shown_hazard(app, Hazard::Locked).value().row;
    app.slide({0, row}, {6, row});
    EXPECT_TRUE(app.shows("play a locked tile"));
    EXPECT_EQ(app.saved().run.slides, 0);
}

TEST(Hazards, TheArcherWarnsAndThenFires) {
    State state = almost_quartz();
    state.slides_since_rocket = rocket_free_slides;
    WordMongerDriver app(state);
    EXPECT_EQ(app.run().header.urgency, "7 slides · rocket armed");
    for (int slide = 0; slide < 100 && app.run().header.rocket_armed; ++slide) {
        app.swipe({0, 6}, {1, 6});
    }
    EXPECT_TRUE(app.shows("two tiles changed places"));
    EXPECT_EQ(app.run().header.urgency, "");
    const auto tiles = app.run().board.tiles;
    const auto hit = std::ranges::find(tiles, app.played<RocketEffect>().at(0).first, &BoardTile::cell);
    EXPECT_EQ(hit->motion, TileMotion::Fly);
}

TEST(Hazards, AnEggCracksATileAndASlideBreaksIt) {
    State state = almost_quartz();
    state.bird = Bird{.egg_column = 1};
    WordMongerDriver app(state);
    EXPECT_TRUE(app.run().board.chicken);
    for (int wait = 0; wait < 100 && !showed(app, CellLook::Egg); ++wait) {
        app.pass(100ms);
    }
    EXPECT_TRUE(app.shows("an egg hit"));
    const Cell cracked = shown_hazard(app, Hazard::Cracked).value();
    app.swipe(cracked, {0, cracked.row});
    EXPECT_TRUE(app.shows("could not bear a slide"));
    EXPECT_TRUE(showed(app, CellLook::Shatter));
    EXPECT_EQ(app.run().header.tiles_left, "55 tiles left");
}

TEST(Hazards, ASlideThroughTheChickenScaresHerOff) {
    State state = almost_quartz();
    state.bird = Bird{.egg_column = 6};
    WordMongerDriver app(state);
    app.slide({0, 0}, {6, 0});
    EXPECT_TRUE(app.shows("scared the chicken off"));
    EXPECT_FALSE(app.run().board.chicken);
}

TEST(Hazards, ABombCountsDownWarnsAndIsDefusedByAWord) {
    WordMongerDriver app(with_bomb(almost_quartz(), {4, 3}, bomb_warning_ticks - seconds(1)));
    EXPECT_EQ(app.run().header.urgency, "bomb · 13 s");
    app.pass(1s);
    EXPECT_EQ(app.run().header.urgency, "watch out! 12 s");
    EXPECT_EQ(app.run().board.alarm, BoardAlarm::Bomb);
    app.swipe({3, 3}, {5, 3});
    EXPECT_TRUE(app.shows("“art” put out the bomb"));
    EXPECT_TRUE(showed(app, CellLook::Smoke));
}

}  // namespace
}  // namespace parlor::wordmonger
