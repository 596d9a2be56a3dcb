#include "wordmonger/screens/menu_driver.hpp"
#include "wordmonger/screens/scores/score_views.hpp"

namespace parlor::wordmonger {
namespace {

ScoreRow score_row(const MenuDriver& app, std::size_t rank) {
    return app.blocks<ScoreRows>().at(0).rows.at(rank - 1);
}

TEST(ScoresPage, ShowsEachModesOwnTable) {
    MenuDriver app({samples::ten_scores()});
    app.press("scores");
    const ScoreRow best = score_row(app, 1);
    EXPECT_EQ(best.crown, "wordmonger/crown-gold");
    EXPECT_EQ(best.remark, "zealot · word power 3.0");
    EXPECT_EQ(best.level_and_date, "level 10 · 2026-03-09");
    EXPECT_EQ(best.spoken, "number 1, earlier, score 10,000");
    EXPECT_EQ(score_row(app, 4).crown, "");
    EXPECT_TRUE(score_row(app, 10).latest);
    app.press("relaxedScores");
    EXPECT_TRUE(app.shows("the crown is waiting"));
    app.press("toMenu");
    EXPECT_EQ(app.title(), "wordmonger");
}

TEST(ScoresPage, AChangedNameIsKeptAndACancelledOneIsNot) {
    MenuDriver app({samples::ten_scores()});
    app.press("scores");
    app.press("changeName");
    app.type("name", " <b>Zoë</b> 😀 ");
    app.press("confirm");
    app.press("changeName");
    app.type("name", "unwanted");
    app.press("cancel");
    app.restart();
    app.press("scores");
    EXPECT_EQ(score_row(app, 10).name, "<b>Zoë</b> 😀");
    EXPECT_EQ(score_row(app, 9).name, "earlier");
}

TEST(ScoresPage, ALongNameStopsAtTheLimitAndAnEmptyOneIsPlayer) {
    MenuDriver app({samples::ten_scores()});
    app.press("scores");
    app.press("changeName");
    app.type("name", std::string(32, 'e'));
    EXPECT_FALSE(app.shows("32 characters"));
    app.type("name", std::string(36, 'e'));
    EXPECT_TRUE(app.shows("32 characters"));
    app.press("name");
    EXPECT_EQ(score_row(app, 10).name, std::string(32, 'e'));
    app.press("changeName");
    app.type("name", "");
    app.press("name");
    EXPECT_EQ(score_row(app, 10).name, "player");
}

TEST(ScoresPage, ADamagedTableIsExplainedAndTheEmptyOneSaysWhatToDo) {
    MenuDriver app({storage::Changes{{mode_key(scores_collection, Mode::Classic), "{"}}});
    app.press("scores");
    EXPECT_TRUE(app.shows("not valid JSON"));
    EXPECT_TRUE(app.shows("Finish a run"));
    EXPECT_TRUE(app.has_set_aside());
}

}  // namespace
}  // namespace parlor::wordmonger
