#include "wordmonger/rules/rules.hpp"

#include "wordmonger/screens/menu_driver.hpp"
#include "wordmonger/screens/rules/rule_sheets.hpp"

namespace parlor::wordmonger {
namespace {

TEST(RulesPage, TheButtonTurnsEveryPageAndThenLeaves) {
    MenuDriver app;
    app.press("rules");
    EXPECT_FALSE(app.control("previousPage").enabled);
    for (int page = 0; page < 10; ++page) {
        ASSERT_EQ(app.view<WordMongerRulesView>().turner.page, page);
        app.press("nextPage");
    }
    EXPECT_EQ(app.title(), "wordmonger");
}

TEST(RulesPage, StatesTheRulesNumbersAndWorksOutItsExample) {
    MenuDriver app;
    app.press("rules");
    for (const char* words : {"3 to 7 letters", "from 1 to 5", "1,000 extra points", "burns for 30 seconds",
                              "rush 0:30", "After 7, each", "20 + 1 + 3 + 1 + 1", "26 × 3 = 78"}) {
        EXPECT_TRUE(app.shows(words)) << words;
    }
}

TEST(RulesPage, FollowsTheTuning) {
    Tuning tuning = latest_rules().tuning;
    tuning.lock_refusals = 9;
    EXPECT_THAT(json::encode(rule_sheets(text::Translator(), tuning)),
                ::testing::HasSubstr("9 wrong guesses"));
}

}  // namespace
}  // namespace parlor::wordmonger
