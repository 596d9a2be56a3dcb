#include <gtest/gtest.h>

#include "wordmonger/ui/table.hpp"

namespace parlor::wordmonger {
namespace {

int rules_page(const Table& table) {
    return table.item("pager").property("index").toInt();
}

TEST(Rules, TheButtonTurnsEveryPageAndThenLeaves) {
    Table table(storage::Changes{{{"settings", "reduced-motion"}, "on"}});
    table.screenshots("menu");
    table.click("rules");
    for (int page = 0; page < 10; ++page) {
        table.resize(page % 2 == 0 ? QSize(1280, 720) : QSize(272, 480));
        ASSERT_EQ(rules_page(table), page);
        table.screenshots(QString("rules%1").arg(page));
        table.click("nextPage");
    }
    EXPECT_TRUE(table.item("wordMongerMenu").isVisible());
}

TEST(Rules, ArrowKeysAndSwipesTurnThePages) {
    Table table;
    table.click("rules");
    table.click("nextPage");
    table.key(Qt::Key_Left);
    table.key(Qt::Key_Left);
    EXPECT_EQ(rules_page(table), 0);
    table.key(Qt::Key_Right);
    EXPECT_EQ(rules_page(table), 1);
    const QQuickItem& gestures = table.item("gestures");
    table.wait_until([&] { return gestures.property("clock").toDouble() > 0.25; }, "the hand to move");
    table.drag({360, 250}, {20, 250}, Pointer::Finger);
    table.wait_until([&] { return rules_page(table) == 2; }, "the next page");
    table.wait_until([&] { return !gestures.property("acting").toBool(); }, "the hand to rest");
}

TEST(Options, VolumesAndTheTutorialSurviveARestart) {
    Table table(storage::Changes{{{"settings", "effects-volume"}, "900"}});
    const auto volume = [&](const char* name) { return table.item(name).property("value").toInt(); };
    table.click("options");
    EXPECT_EQ(volume("musicVolume"), 60);
    EXPECT_EQ(volume("effectsVolume"), 80);
    EXPECT_TRUE(table.item("tutorial").property("on").toBool());
    table.screenshots("options");
    table.click("musicVolume", Pointer::Finger);
    table.key(Qt::Key_Down);
    table.key(Qt::Key_Right);
    table.click("tutorial");
    table.restart();
    table.click("options");
    EXPECT_EQ(volume("musicVolume"), 50);
    EXPECT_EQ(volume("effectsVolume"), 85);
    EXPECT_FALSE(table.item("tutorial").property("on").toBool());
}

}  // namespace
}  // namespace parlor::wordmonger
