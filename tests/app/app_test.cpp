#include <gtest/gtest.h>

#include "support/app_driver.hpp"

namespace parlor::testing {
namespace {

TEST(App, BackGoesOneStepAndStopsAtTheLauncher) {
    AppDriver app;
    app.press("about");
    EXPECT_TRUE(app.shows("SCOWL"));
    EXPECT_TRUE(app.said("about"));
    app.back();
    app.back();
    EXPECT_EQ(app.title(), "parlor");
}

TEST(App, AnOptionSurvivesACrash) {
    AppDriver app;
    app.press("options");
    app.press("reducedMotion");
    app.crash_and_restart();
    EXPECT_TRUE(app.window.reduced_motion);
}

TEST(App, AControlOnACoveredPageDoesNothing) {
    AppDriver app;
    app.press("about");
    app.effects.clear();
    app.send(input::Press{"options"});
    EXPECT_EQ(app.title(), "about");
    EXPECT_FALSE(app.heard("button"));
}

}  // namespace
}  // namespace parlor::testing
