#include "wordmonger/rules/rules.hpp"

#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/lexicon/letters.hpp"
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
                              "rush 0:30", "After 7, each", "20 + 1 + 3 + 1 + 1", "26 × 2 = 52"}) {
        EXPECT_TRUE(app.shows(words)) << words;
    }
}

TEST(RulesPage, FollowsTheTuning) {
    Tuning tuning = latest_rules().tuning;
    tuning.lock_refusals = 9;
    EXPECT_THAT(json::encode(rule_sheets(text::Translator(), tuning, english_lexicon())),
                ::testing::HasSubstr("9 wrong guesses"));
}

TEST(RulesPage, EveryWordThatAPictureSelectsCanBePlayedInItsLanguage) {
    for (const WordLanguage language : word_languages) {
        const Lexicon& lexicon = latest_edition(language).lexicon();
        int words = 0;
        for (const RuleSheet& sheet : rule_sheets(text::Translator(), latest_rules().tuning, lexicon)) {
            std::string word;
            for (const RuleTile& tile : sheet.tiles) {
                word += tile.selected ? to_lower_case(tile.letter) : "";
            }
            if (word.size() >= shortest_word) {
                EXPECT_TRUE(lexicon.find(word)) << word;
                ++words;
            }
        }
        EXPECT_EQ(words, 4);
    }
}

}  // namespace
}  // namespace parlor::wordmonger
