#include <gmock/gmock.h>

#include "app/backup_job.hpp"
#include "store/backup_file.hpp"
#include "support/app_driver.hpp"

namespace parlor::testing {
namespace {

using storage::Entries;
using storage::Obstacle;

constexpr const char* todays_backup = "parlor-backup-2027-03-09.json";

const storage::Key& reduced_motion_key() {
    static const storage::Key key{"settings", "reduced-motion"};
    return key;
}

void open_your_data(AppDriver& app) {
    app.press("options");
    app.press("yourData");
}

void import_text(AppDriver& app, const std::string& text) {
    app.host.add_file("/files/mine.json", text);
    app.press("importData");
}

void change_an_option(AppDriver& app) {
    app.press("options");
    app.press("reducedMotion");
}

bool has_quit(const AppDriver& app) {
    return !app.played<ui::Quit>().empty();
}

TEST(YourData, AnExportImportedElsewhereTakesEffectAndLasts) {
    const Entries stored{{reduced_motion_key(), "on"}, {{"a.later.game", "x"}, "1"}};
    AppDriver first({}, stored);
    open_your_data(first);
    first.press("exportData");
    EXPECT_TRUE(first.notified(todays_backup));

    AppDriver second;
    open_your_data(second);
    import_text(second, first.host.disk.at(todays_backup));
    EXPECT_TRUE(second.shows("has been added to your data"));
    EXPECT_EQ(second.view<ui::PlainDialog>().blocks.at(0).as<ui::FiguresBlock>()->figures.at(0).value, "2");
    EXPECT_TRUE(second.window.reduced_motion);
    EXPECT_EQ(second.host.stored, stored);
    EXPECT_EQ(second.host.transactions.size(), 1U);

    second.press("done");
    import_text(second, first.host.disk.at(todays_backup));
    EXPECT_TRUE(second.shows("here already"));
    EXPECT_EQ(second.host.transactions.size(), 1U);
}

TEST(YourData, ABadFileGetsItsCauseAndChangesNothing) {
    const std::string sound = storage::encode_backup({{reduced_motion_key(), "on"}}).value();
    AppDriver app;
    open_your_data(app);
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {sound.substr(0, 60), "“mine.json” is cut short"},
             {"1. e4 e5", "not a Parlor backup"},
             {std::string(sound).replace(sound.find("\"on\""), 4, "\"no\""), "damaged or altered"},
             {R"({"format":"parlor-backup","version":2})", "newer version"}}) {
        import_text(app, text);
        EXPECT_TRUE(app.shows(cause)) << cause;
        app.press("done");
    }
    app.host.picked = File{.name = "gone.json", .handle = "/gone.json"};
    app.press("importData");
    EXPECT_TRUE(app.shows("could not be read"));
    EXPECT_TRUE(app.host.transactions.empty());
}

/// Several parts' worth, with bytes that are not UTF-8.
Entries many_entries() {
    Entries entries;
    for (int number = 0; number < 30; ++number) {
        entries[{"a.later.game", std::to_string(number)}] = std::string(50'000, number == 7 ? '\xFF' : 'x');
    }
    return entries;
}

TEST(YourData, ALongBackupArrivesWholeInOneTransactionOrNotAtAll) {
    const std::string sound = storage::encode_backup(many_entries()).value();
    AppDriver app;
    open_your_data(app);
    import_text(app, sound.substr(0, sound.size() - 100));
    EXPECT_TRUE(app.shows("is cut short"));
    app.press("done");
    import_text(app, storage::encode_backup({}).value());
    EXPECT_TRUE(app.host.transactions.empty());
    app.press("done");
    import_text(app, sound);
    EXPECT_EQ(app.host.stored, many_entries());
    EXPECT_EQ(app.host.transactions.size(), 1U);
}

TEST(YourData, ACancelledImportLeavesNothingBehind) {
    AppDriver app;
    open_your_data(app);
    app.hold_jobs = true;
    import_text(app, storage::encode_backup(many_entries()).value());
    const BackupPart part{storage::encode_backup({{reduced_motion_key(), "on"}}).value(), 0.25};
    app.send(JobEvent{app.host.jobs.front().id, JobState::Running, json::encode(part)});
    EXPECT_EQ(app.view<ui::PlainDialog>().blocks.at(0).as<ui::ProgressBlock>()->done, 0.25);
    app.press("cancel");
    EXPECT_TRUE(app.host.jobs.empty());
    EXPECT_FALSE(app.has_dialog());

    app.hold_jobs = false;
    import_text(app, storage::encode_backup({}).value());
    EXPECT_TRUE(app.shows("here already"));
    EXPECT_TRUE(app.host.transactions.empty());
}

TEST(YourData, AnImportIsNotCalledSavedUntilItIs) {
    AppDriver app;
    open_your_data(app);
    app.host.obstacle = Obstacle::DiskFull;
    import_text(app, storage::encode_backup({{reduced_motion_key(), "on"}}).value());
    EXPECT_TRUE(app.shows("nothing is being saved"));
    app.host.obstacle = Obstacle::None;
    app.host.write();
    app.send(Wake{});
    EXPECT_TRUE(app.shows("has been added to your data"));
}

TEST(YourData, WhatWasSetAsideIsReadBackAtTheStart) {
    const AppDriver app({}, {{{"set-aside", "settings/reduced-motion/1"}, "on"}});
    EXPECT_EQ(app.host.stored, (Entries{{reduced_motion_key(), "on"}}));
}

TEST(HonestSaving, TheMarkStaysForAsLongAsNothingIsSavedAndYourDataSaysWhy) {
    AppDriver app;
    app.host.obstacle = Obstacle::DiskFull;
    change_an_option(app);
    app.pass(std::chrono::minutes(1));
    EXPECT_EQ(app.window.saving_mark, "nothing is being saved");
    app.press("yourData");
    EXPECT_TRUE(app.shows("disk is full"));
    app.host.obstacle = Obstacle::None;
    app.host.write();
    app.send(Wake{});
    EXPECT_EQ(app.window.saving_mark, "");
}

TEST(HonestSaving, ClosingAsksNothingIfNothingWouldBeLost) {
    AppDriver app;
    app.host.obstacle = Obstacle::SecondCopy;
    app.crash_and_restart();
    app.send(CloseRequested{});
    EXPECT_TRUE(has_quit(app));
}

TEST(HonestSaving, ClosingWaitsToLearnWhetherTheLastChangeWasSaved) {
    for (const Obstacle obstacle : {Obstacle::None, Obstacle::DiskFull}) {
        FakeHost host;
        host.obstacle = obstacle;
        App app(host, {}, {});
        const auto quits_after = [&](const Action& action) {
            app.dispatch(action);
            return std::ranges::any_of(app.take_update().effects, [](const ui::AnyView& effect) {
                return effect.as<ui::Quit>() != nullptr;
            });
        };
        app.dispatch(input::ToggleFullScreen{});
        EXPECT_FALSE(quits_after(CloseRequested{}));
        EXPECT_EQ(quits_after(host.answers.back()), obstacle == Obstacle::None);
    }
}

TEST(YourData, AFileThatIsThereIsReplacedOnlyAfterAsking) {
    AppDriver app;
    app.host.asks_before_replacing = true;
    app.host.disk[todays_backup] = "precious";
    open_your_data(app);
    app.press("exportData");
    EXPECT_TRUE(app.shows(todays_backup));
    app.press("cancel");
    EXPECT_EQ(app.host.disk.at(todays_backup), "precious");
    EXPECT_FALSE(app.notified("Saved as"));
    app.press("exportData");
    app.press("confirm");
    EXPECT_TRUE(storage::decode_backup(app.host.disk.at(todays_backup)));
    EXPECT_TRUE(app.notified("Saved as"));
}

TEST(HonestSaving, ClosingOffersToExportWhatWouldBeLostAndEndsOnlyOnceThatIsWritten) {
    AppDriver app;
    app.host.obstacle = Obstacle::NewerVersion;
    change_an_option(app);
    app.send(CloseRequested{});
    app.send(CloseRequested{});
    EXPECT_EQ(app.window.dialogs.size(), 1U);
    app.host.export_error = "No space left on device";
    app.press("exportData");
    EXPECT_TRUE(app.notified("No space left"));
    EXPECT_FALSE(has_quit(app));
    app.host.export_error.clear();
    app.press("exportData");
    EXPECT_TRUE(has_quit(app));
    EXPECT_EQ(storage::decode_backup(app.host.disk.at(todays_backup)).value(),
              (Entries{{reduced_motion_key(), "on"}}));
}

TEST(HonestSaving, ThePlayerMayStayOrCloseAnyway) {
    AppDriver app;
    app.host.obstacle = Obstacle::ReadOnly;
    change_an_option(app);
    app.send(CloseRequested{});
    app.press("cancel");
    EXPECT_FALSE(app.has_dialog() || has_quit(app));
    app.send(CloseRequested{});
    app.press("quit");
    EXPECT_TRUE(has_quit(app));
}

TEST(HonestSaving, TheOfferIsWithdrawnIfSavingResumes) {
    AppDriver app;
    app.host.obstacle = Obstacle::DiskFull;
    change_an_option(app);
    app.send(CloseRequested{});
    app.host.obstacle = Obstacle::None;
    app.host.write();
    app.send(Wake{});
    EXPECT_TRUE(app.shows("Everything is saved"));
    EXPECT_FALSE(app.has("exportData"));
}

TEST(HonestSaving, ThePauseDialogCallsARunSavedOnlyOnceItIs) {
    AppDriver app({.game = "wordmonger"}, {{{"settings", "tutorial"}, "off"}});
    app.host.obstacle = Obstacle::DiskFull;
    app.press("relaxed");
    app.back();
    EXPECT_TRUE(app.shows("Your run could not be saved"));
    app.host.obstacle = Obstacle::None;
    app.host.write();
    app.send(Wake{});
    EXPECT_TRUE(app.shows("Your run is saved"));
}

}  // namespace
}  // namespace parlor::testing
