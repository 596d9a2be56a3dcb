#include "wordmonger/screens/daily/daily_view.hpp"
#include "wordmonger/screens/menu_driver.hpp"

namespace parlor::wordmonger {
namespace {

using namespace std::chrono_literals;
using samples::days_ago;

TEST(DailyPage, TheResultIsCopiedWithoutAWord) {
    MenuDriver app({samples::daily_begun(days_ago(1)), samples::daily_finished(days_ago(0))});
    app.press("daily");
    EXPECT_TRUE(app.shows("That was today’s try"));
    EXPECT_TRUE(app.shows("level 2 · 88 · boom"));
    app.press("copyResult");
    EXPECT_EQ(app.host.clipboard,
              "WordMonger daily board 2027-03-09\n1,288 points · 21 words\nlevel 1 · 1,200\nlevel 2 · 88 · "
              "boom\n2 days in a row");
    EXPECT_TRUE(app.notified("on the clipboard"));
    app.press("playDaily");
    EXPECT_EQ(app.title(), "wordmonger");
}

TEST(DailyPage, ANewBoardComesAtTheLocalMidnightWhileThePageIsOpen) {
    MenuDriver app({samples::daily_finished(days_ago(0))});
    app.host.zone_offset = 11h + 59min;
    app.press("daily");
    EXPECT_EQ(app.blocks<DatedBlocks>().at(0).day, "9");
    app.pass(61s);
    EXPECT_EQ(app.blocks<DatedBlocks>().at(0).day, "10");
    EXPECT_EQ(app.control("playDaily").label, "play");
    EXPECT_FALSE(app.has("copyResult"));
}

}  // namespace
}  // namespace parlor::wordmonger
