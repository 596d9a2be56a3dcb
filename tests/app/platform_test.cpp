// What the application does for a browser.

#include <gmock/gmock.h>

#include "support/app_driver.hpp"

namespace parlor::testing {
namespace {

using storage::Obstacle;
using ui::SiteCommand;

bool requested(const AppDriver& app, SiteCommand command) {
    return app.played<ui::SiteRequest>() == std::vector{ui::SiteRequest{command}};
}

/// Leaves the tutorial's first board on the screen.
void start_words(AppDriver& app) {
    app.press("wordmonger");
    app.press("play");
}

TEST(Site, TheDesktopIsOfferedNoneOfIt) {
    AppDriver app;
    EXPECT_FALSE(app.has("install") || app.has("update") || app.shows("offline"));
    app.press("options");
    EXPECT_FALSE(app.has("vibration"));
    EXPECT_TRUE(app.has("fullScreen"));
}

TEST(Site, InstallingPromptsOrSaysHow) {
    AppDriver app({.platform = {.install = InstallWay::Prompt}});
    app.press("install");
    EXPECT_TRUE(requested(app, SiteCommand::Install));
    app.send(Platform{.install = InstallWay::ShareMenu});
    app.press("install");
    EXPECT_TRUE(app.shows("Add to Home Screen"));
}

TEST(Site, ANewVersionWaitsForTheLauncherAndForTheSave) {
    AppDriver app;
    start_words(app);
    app.send(Platform{.ready_offline = true, .update_waiting = true});
    EXPECT_FALSE(app.has("update") || app.notified("new version"));

    AppDriver waiting({.platform = {.update_waiting = true}});
    waiting.host.obstacle = Obstacle::BrowserFull;
    waiting.press("options");
    waiting.press("reducedMotion");
    waiting.back();
    waiting.press("update");
    EXPECT_TRUE(waiting.shows("has not been saved"));
    EXPECT_TRUE(waiting.played<ui::SiteRequest>().empty());
    waiting.press("confirm");
    EXPECT_TRUE(requested(waiting, SiteCommand::Restart));
}

TEST(Site, SaysWhenItIsReadyOfflineAndOffersToRetryADownload) {
    AppDriver app;
    app.send(Platform{.download_failed = true});
    EXPECT_TRUE(app.shows("could not be downloaded"));
    app.press("retryDownload");
    EXPECT_TRUE(requested(app, SiteCommand::RetryDownload));
    app.send(Platform{.ready_offline = true});
    EXPECT_TRUE(app.shows("Ready to play offline.") && app.said("Ready to play offline."));
}

TEST(Site, AnotherTabEndsPlayHereUntilThisOneTakesOver) {
    AppDriver app;
    start_words(app);
    app.host.obstacle = Obstacle::OtherTab;
    app.send(Saved{.obstacle = Obstacle::OtherTab});
    app.back();
    app.send(Dropped{pasted_text("1. e4 e5")});
    EXPECT_EQ(app.window.pages.size(), 1U);
    EXPECT_EQ(app.window.dialogs.size(), 1U);
    app.press("takeOver");
    EXPECT_TRUE(requested(app, SiteCommand::TakeOver));
}

TEST(Site, ABookmarkResumesTheRunPausedOrElseOpensTheMenu) {
    AppDriver first;
    start_words(first);
    first.lose_focus();
    EXPECT_EQ(first.window.bookmark, "wordmonger/classic");

    const AppDriver reloaded({.game = first.window.bookmark}, first.host.stored);
    EXPECT_EQ(reloaded.window.bookmark, "wordmonger/classic");
    EXPECT_TRUE(reloaded.has("resume"));
    EXPECT_EQ(AppDriver({.game = "wordmonger/relaxed"}, first.host.stored).window.bookmark, "wordmonger");
    EXPECT_EQ(AppDriver({.game = "chess/two"}).window.bookmark, "chess");
}

TEST(Site, APartOfTheAddressThatMeansNothingIsNamed) {
    EXPECT_TRUE(AppDriver({.not_understood = "seed=x"}).notified("“seed=x”"));
}

TEST(Vibration, FollowsATileUnlessItIsSwitchedOff) {
    for (const bool on : {true, false}) {
        AppDriver app({.platform = {.can_vibrate = true}});
        if (!on) {
            app.press("options");
            app.press("vibration");
            app.back();
        }
        start_words(app);
        EXPECT_TRUE(app.played<ui::Vibration>().empty());
        app.send(input::KeyPress{"board", input::KeyName::Left, /*shift=*/true});
        EXPECT_EQ(app.played<ui::Vibration>().size(), on ? 1U : 0U);
    }
}

}  // namespace
}  // namespace parlor::testing
