#include <QFile>

#include <gtest/gtest.h>

#include "qt/support/window_driver.hpp"
#include "wordmonger/screens/sample_records.hpp"

namespace parlor::wordmonger {
namespace {

/// The window, opened on WordMonger's menu.
class MenuWindow : public testing::WindowDriver {
public:
    explicit MenuWindow(const storage::Changes& stored = {})
        : WindowDriver({.launch = {.game = "wordmonger"}}, stored) {}

    int rules_page() const { return item("pager").property("index").toInt(); }
    QString recap_word() const {
        return item("recapBoard").property("view").value<QObject*>()->property("word").toString();
    }

    /// Waits for a screen reader to be told `words`, and returns the whole message.
    QString hear(const QString& words) const {
        const auto latest = [this] { return item("announcer").property("latest").toString(); };
        wait_until([&] { return latest().contains(words); }, qPrintable(words));
        return latest();
    }

    /// Waits until all of the item is inside the window.
    void wait_until_in_sight(const QString& name) const {
        wait_until(
            [&] {
                const QQuickItem& wanted = item(name);
                return QRectF(QPointF(), window().size())
                    .contains(wanted.mapRectToScene(wanted.boundingRect()));
            },
            "the item to be scrolled into view");
    }
};

TEST(WordMongerMenuWindow, ADialogIsReadWithEachFigureOnceAndWithoutItsButtons) {
    MenuWindow app(samples::saved_run(start_run(1).state));
    app.key(Qt::Key_Return);
    EXPECT_TRUE(
        app.hear("carry on?").endsWith("A new game ends it, and keeps its score. score, 0. level, 1."));
    app.screenshots("resume");
}

TEST(WordMongerMenuWindow, EveryLinkCanBeReachedBesideAWarningInTheSmallestWindow) {
    MenuWindow app(storage::Changes{{mode_key(run_collection, Mode::Classic), samples::newer_value("run")}});
    app.wait_for_text("A newer version");
    app.screenshots("menu-warning");
    app.resize({272, 480});
    app.click("replays");
    app.wait_for_text("Finish a run");
}

TEST(RulesWindow, EachPageIsReadAsItIsTurnedTo) {
    MenuWindow app;
    app.click("rules");
    app.hear("rules. words. Find a word");
    app.key(Qt::Key_Right);
    EXPECT_TRUE(app.hear("Swipe across").startsWith("gestures."));
}

TEST(RulesWindow, EveryPageIsDrawnAtEverySize) {
    MenuWindow app(storage::Changes{{{"settings", "reduced-motion"}, "on"}});
    app.screenshots("menu");
    app.click("rules");
    for (int page = 0; page < 10; ++page) {
        app.resize(page % 2 == 0 ? QSize(1280, 720) : QSize(272, 480));
        ASSERT_EQ(app.rules_page(), page);
        app.screenshots(QString("rules%1").arg(page));
        app.click("nextPage");
    }
    EXPECT_TRUE(app.item("wordMongerMenu").isVisible());
}

TEST(RulesWindow, ArrowKeysAndSwipesTurnThePages) {
    MenuWindow app;
    app.click("rules");
    app.click("nextPage");
    app.key(Qt::Key_Left);
    app.key(Qt::Key_Left);
    EXPECT_EQ(app.rules_page(), 0);
    app.key(Qt::Key_Right);
    EXPECT_EQ(app.rules_page(), 1);
    const QQuickItem& gestures = app.item("gestures");
    app.wait_until([&] { return gestures.property("clock").toDouble() > 0.25; }, "the hand to move");
    app.drag({360, 250}, {20, 250}, testing::Pointer::Finger);
    app.wait_until([&] { return app.rules_page() == 2; }, "the next page");
    app.wait_until([&] { return !gestures.property("acting").toBool(); }, "the hand to rest");
}

TEST(OptionsWindow, AFingerAndTheKeysSetTheVolumes) {
    MenuWindow app;
    app.click("options");
    app.screenshots("wordmonger-options");
    app.click("musicVolume", testing::Pointer::Finger);
    app.key(Qt::Key_Down);
    app.key(Qt::Key_Right);
    EXPECT_EQ(app.item("musicVolume").property("value").toInt(), 50);
    EXPECT_EQ(app.item("effectsVolume").property("value").toInt(), 85);
}

TEST(DailyWindow, ShowsTheWayInOrTheResult) {
    storage::Changes stored = samples::daily_begun(samples::days_ago(1));
    {
        MenuWindow app(stored);
        app.screenshots("modes-menu");
        app.click("daily");
        EXPECT_EQ(app.text_of("playDaily"), "play");
        app.screenshots("daily-fresh");
    }
    stored.merge(samples::daily_finished(samples::days_ago(0)));
    MenuWindow app(stored);
    app.click("daily");
    app.screenshots("daily-done");
    app.click("copyResult");
    app.wait_for_text("on the clipboard");
}

TEST(ScoresWindow, TheLatestEntryIsScrolledIntoViewAndRenamedFromTheKeyboard) {
    MenuWindow app(samples::ten_scores());
    app.resize({272, 480});
    app.click("scores");
    app.wait_until_in_sight("score10");
    app.key(Qt::Key_Return);
    app.item("name");
    app.type("Zoë");
    app.screenshot("rename");
    app.key(Qt::Key_Return);
    app.wait_for_text("Zoë");
    EXPECT_EQ(app.find("name"), nullptr);
    app.screenshots("scores");
    app.click("dailyScores");
    app.wait_for_text("the crown is waiting");
    app.screenshots("empty");
}

TEST(WordBookWindow, AnEmptyBookLeadsBackToTheMenu) {
    MenuWindow app;
    app.click("wordBook");
    app.wait_for_text("a blank page");
    app.screenshots("book-empty");
    app.click("toMenu");
    EXPECT_TRUE(app.item("wordMongerMenu").isVisible());
}

TEST(WordBookWindow, SearchesAsThePlayerTypesAndExportsThroughTheFileDialog) {
    MenuWindow app(samples::filled_book());
    app.click("wordBook");
    app.item("book-amber");
    app.screenshots("book");
    app.click("order");
    app.click("search");
    app.type("LEA");
    app.item("book-glean");
    EXPECT_EQ(app.find("book-zealot"), nullptr);
    app.type("x");
    app.wait_for_text("None of your words");
    app.click("exportBook");
    QFile file(app.data_folder() + "/words.csv");
    app.choose_file(file.fileName());
    app.wait_for_text("Saved as");
    EXPECT_GT(file.size(), 0);

    ASSERT_TRUE(file.resize(0));
    app.click("exportBook");
    app.choose_file(file.fileName());
    app.wait_for_text("There is already a file");
    EXPECT_EQ(file.size(), 0);
    app.click("confirm");
    app.wait_until([&] { return file.size() > 0; }, "the file to be replaced");
}

TEST(WordBookWindow, ALongBookGivesItsRowsAsTheKeysReachThemAndANewOrderStartsAtTheTop) {
    MenuWindow app(samples::long_book(200));
    app.click("wordBook");
    app.item("book-aaa");
    for (int row = 1; row < 200; ++row) {
        app.key(Qt::Key_Down);
    }
    app.wait_until_in_sight("book-bjj");
    app.click("order");
    app.wait_until_in_sight("book-aaa");
    app.click("search");
    app.type("bj");
    app.wait_until_in_sight("book-abj");
}

TEST(RecapWindow, TheKeysAndAFingerChooseAWord) {
    MenuWindow app(samples::last_run());
    app.click("replays");
    app.item("classicWatch");
    app.screenshots("replays");
    app.click("classicRecap");
    EXPECT_EQ(app.recap_word(), app.text_of("word0"));
    app.screenshots("recap");
    app.key(Qt::Key_Tab);
    app.key(Qt::Key_Tab);
    app.key(Qt::Key_Down);
    EXPECT_EQ(app.recap_word(), app.text_of("word1"));
    for (int row = 2; row < 20; ++row) {
        app.key(Qt::Key_Down);
    }
    EXPECT_EQ(app.recap_word(), app.text_of("word19"));
    app.click("played");
    app.wait_until_in_sight("word0");
    EXPECT_EQ(app.recap_word(), app.text_of("word0"));
    app.click("word2", testing::Pointer::Finger);
    EXPECT_EQ(app.recap_word(), app.text_of("word2"));
}

TEST(ReplaysWindow, AReplayNamedAtLaunchIsOpenedAndChecked) {
    const testing::TemporaryFolder folder;
    const auto path = folder.path() / "Run.WMREPLAY";
    testing::write_file(path, encode_replay(samples::finished_replay()));
    const testing::WindowDriver app({.file = QString::fromStdString(path.string())}, samples::last_run());
    EXPECT_EQ(app.item("fileScore").property("value"), app.item("classicScore").property("value"));
    app.screenshots("replay-file");
}

}  // namespace
}  // namespace parlor::wordmonger
