#include <gtest/gtest.h>

#include "wordmonger/ui/table.hpp"

namespace parlor::wordmonger {
namespace {

TEST(Hazards, ThreeRefusedWordsLockATileThatThenStopsASlide) {
    Table table(almost_quartz());
    for (int guess = 0; guess < 3; ++guess) {
        table.swipe({0, 3}, {3, 3}, Pointer::Mouse);
    }
    EXPECT_TRUE(table.shows("three wrong guesses"));
    table.screenshots("lock");
    const Cell lock = table.state().board.cells_with(Condition::Locked).at(0);
    table.swipe({0, lock.row}, {6, lock.row}, Pointer::RightButton);
    EXPECT_TRUE(table.shows("play a locked tile"));
    EXPECT_EQ(table.state().run.slides, 0);
}

TEST(Hazards, TheArcherWarnsAndThenFires) {
    State state = almost_quartz();
    state.slides_since_rocket = rocket_free_slides;
    Table table(state);
    EXPECT_TRUE(table.shows("7 slides · rocket armed"));
    table.screenshots("armed");
    for (int slide = 0; slide < 100 && table.state().slides_since_rocket > 0; ++slide) {
        table.swipe({0, 6}, {1, 6}, Pointer::Finger);
    }
    EXPECT_TRUE(table.shows("two tiles changed places"));
    table.screenshots("rocket");
    table.wait_until([&] { return !table.shows("rocket armed"); }, "the count to restart");
}

TEST(Hazards, AnEggCracksATileAndASlideBreaksIt) {
    State state = almost_quartz();
    state.bird = Bird{.egg_column = 1};
    Table table(state);
    table.item("chicken");
    table.wait_for_text("an egg hit");
    table.screenshots("egg");
    const Cell cracked = table.state().board.cells_with(Condition::Cracked).at(0);
    EXPECT_EQ(table.item(QString("tile1%1").arg(cracked.row)).property("hazard").toInt(), TileModel::Cracked);
    table.swipe(cracked, {0, cracked.row}, Pointer::Mouse);
    EXPECT_TRUE(table.shows("could not bear a slide"));
    table.screenshots("broken");
    EXPECT_TRUE(table.shows("55 tiles left"));
}

TEST(Hazards, ASlideThroughTheChickenScaresHerOff) {
    State state = almost_quartz();
    state.bird = Bird{.egg_column = 6};
    Table table(state);
    table.swipe({0, 0}, {6, 0}, Pointer::RightButton);
    EXPECT_TRUE(table.shows("scared the chicken off"));
    EXPECT_EQ(table.find("chicken"), nullptr);
    table.screenshots("scared");
}

}  // namespace
}  // namespace parlor::wordmonger
