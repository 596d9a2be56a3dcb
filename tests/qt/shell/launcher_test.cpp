#include <gtest/gtest.h>

#include "qt/support/window_driver.hpp"

namespace parlor::testing {
namespace {

TEST(Launcher, EscapeAndTheBackButtonGoOneStepBack) {
    WindowDriver app;
    EXPECT_TRUE(app.window().title().contains("Parlor"));
    app.screenshots("launcher");
    app.click("about", Pointer::Finger);
    app.screenshots("about");
    app.wait_for_text("SCOWL");
    app.key(Qt::Key_Escape);
    app.click("options");
    app.screenshots("options");
    app.click("back");
    app.key(Qt::Key_Escape);
    EXPECT_NE(app.find("launcher"), nullptr);
}

TEST(Launcher, AnOptionSurvivesARestart) {
    WindowDriver app;
    app.click("options");
    app.click("reducedMotion");
    app.restart();
    app.click("options");
    EXPECT_TRUE(app.item("reducedMotion").property("on").toBool());
}

TEST(Launcher, ExplainsADamagedDatabase) {
    const TemporaryFolder folder;
    write_file(folder.path() / "parlor.db", "not a database at all");
    const WindowDriver app({.data_folder = QString::fromStdString(folder.path().string())});
    app.wait_for_text("damaged");
}

}  // namespace
}  // namespace parlor::testing
