#include "wordmonger/screens/book/book_views.hpp"
#include "wordmonger/screens/menu_driver.hpp"

namespace parlor::wordmonger {
namespace {

BookRow first_book_row(const MenuDriver& app) {
    return *app.view<WordBookView>().words.rows.at(0).content.as<BookRow>();
}

TEST(WordBookPage, SaysSoWhenItIsEmpty) {
    MenuDriver app;
    app.press("wordBook");
    EXPECT_TRUE(app.shows("a blank page"));
    app.press("toMenu");
    EXPECT_EQ(app.title(), "wordmonger");
}

TEST(WordBookPage, PromisesMeaningsOnlyWhereTheWordsHaveThem) {
    MenuDriver app;
    app.press("wordBook");
    EXPECT_TRUE(app.shows("with its meaning"));
    for (const char* key : {"toMenu", "options", "words-fr"}) {
        app.press(key);
    }
    app.back();
    app.press("wordBook");
    EXPECT_TRUE(app.shows("with its best score"));
}

TEST(WordBookPage, SortsAndSearches) {
    MenuDriver app({samples::filled_book()});
    app.press("wordBook");
    EXPECT_EQ(first_book_row(app).word, "amber");
    app.press("order");
    EXPECT_EQ(first_book_row(app).word, "zealot");
    app.press("order");
    EXPECT_EQ(first_book_row(app).times, "×2");
    EXPECT_THAT(first_book_row(app).definition, ::testing::StartsWith("noun · goose: a large water bird"));
    app.type("search", " LEA ");
    EXPECT_EQ(first_book_row(app).word, "glean");
    app.type("search", "LEAx");
    EXPECT_TRUE(app.shows("None of your words"));
}

TEST(WordBookPage, ExportsEveryWordWhateverTheSearch) {
    MenuDriver app({samples::filled_book()});
    app.press("wordBook");
    app.type("search", "glean");
    app.press("exportBook");
    const std::string& csv = app.host.disk.at("wordmonger.csv");
    EXPECT_EQ(std::ranges::count(csv, '\n'), 9);
    EXPECT_THAT(csv, ::testing::HasSubstr("\r\nwho,1,41,pronoun,what or which person\r\n"));
    EXPECT_TRUE(app.notified("Saved as"));
    app.host.export_error = "the disk is full";
    app.press("exportBook");
    EXPECT_TRUE(app.notified("the disk is full"));
}

TEST(WordBookPage, ChartsWordPowerBetweenWholeNumbers) {
    MenuDriver app({samples::filled_book()});
    app.press("wordBook");
    const ui::ChartBlock chart = app.view<WordBookView>().chart;
    EXPECT_THAT(chart.rules, ::testing::ElementsAre("1", "2", "3"));
    ASSERT_EQ(chart.values.size(), 9U);
    EXPECT_NEAR(chart.values.back(), 0.945, 1e-9);
    EXPECT_EQ(chart.spoken, "Word power went from 2.2 on 2026-03-11 to 2.9 on 2026-03-19.");
}

TEST(WordBookPage, GivesOnlyTheRowsInSightAndAveragesALongHistory) {
    MenuDriver app({samples::long_book(1000)});
    app.press("wordBook");
    EXPECT_EQ(app.view<WordBookView>().chart.values, std::vector(40, 0.5));
    EXPECT_EQ(app.view<WordBookView>().words.count, 1000);
    EXPECT_FALSE(app.shows("jjj"));
    app.choose("bookWords", 990);
    EXPECT_TRUE(app.shows("jjj"));
}

TEST(WordBookPage, ADamagedWordCostsOnlyItself) {
    MenuDriver app({samples::filled_book(), {{{words_collection, "amber"}, "{"}}});
    app.press("wordBook");
    EXPECT_TRUE(app.shows("Part of your word book could not be read"));
    EXPECT_EQ(app.view<WordBookView>().words.count, 7);
    EXPECT_TRUE(app.has_set_aside());
}

}  // namespace
}  // namespace parlor::wordmonger
