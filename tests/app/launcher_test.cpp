#include <gtest/gtest.h>

#include "support/app_driver.hpp"

namespace parlor::testing {
namespace {

TEST(Launcher, EscapeAndTheBackButtonGoOneStepBack) {
    AppDriver app;
    EXPECT_TRUE(app.window().title().contains("Parlor"));
    app.click("about", Pointer::Finger);
    app.wait_for_text("SCOWL");
    app.key(Qt::Key_Escape);
    app.click("options");
    app.click("back");
    app.key(Qt::Key_Escape);
    EXPECT_NE(app.find("launcher"), nullptr);
}

TEST(Launcher, AnOptionSurvivesARestart) {
    AppDriver app;
    app.click("options");
    app.click("reducedMotion");
    app.restart();
    app.click("options");
    EXPECT_TRUE(app.item("reducedMotion").property("on").toBool());
}

TEST(Launcher, ExplainsADamagedDatabase) {
    const TemporaryFolder folder;
    write_file(folder.path() / "parlor.db", "not a database at all");
    const AppDriver app({.data_folder = QString::fromStdString(folder.path().string())});
    EXPECT_TRUE(app.text_of("storageNotice").contains("damaged"));
}

}  // namespace
}  // namespace parlor::testing
