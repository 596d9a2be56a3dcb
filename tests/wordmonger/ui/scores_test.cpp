#include "wordmonger/ui/scores.hpp"

#include <gtest/gtest.h>

#include "wordmonger/ui/table.hpp"

namespace parlor::wordmonger {
namespace {

/// A run with one tick left on a fuse.
State doomed_run(int points) {
    State state = almost_quartz();
    state.run.points = points;
    state.run.best = state.run.longest = {"quartz", 96};
    Tile& bomb = *state.board[{4, 5}];
    bomb.condition = Condition::Bomb;
    bomb.burnt_ticks = fuse_ticks - 1;
    return state;
}

/// A doomed run, and a full table from 10,000 down to 1,000.
storage::Changes doomed_beside_ten_scores(int points) {
    ScoreTable table;
    for (int place = 1; place <= 10; ++place) {
        table.add({place * 1000, place, "earlier", "zealot", 2000 + (place * 100), "2026-03-09"});
    }
    return {{{"wordmonger.autosaves", "classic"}, encode(doomed_run(points))},
            {{"wordmonger.scores", "classic"}, table.encode()},
            {{"settings", "reduced-motion"}, "on"},
            {{"settings", "nickname"}, "usual"}};
}

void lose_saved_run(Table& table) {
    table.reopen_run();
    table.click("resume");
    table.wait_for_text("game over");
}

QString name_at(const Table& table, int rank) {
    return table.item(QString("score%1").arg(rank)).property("name").toString();
}

TEST(Scores, TheResultAndTheEndOfTheAutosaveAreOneTransaction) {
    struct Journal : storage::Store {
        void persist(const storage::Changes& changes) override { transactions.push_back(changes); }
        std::vector<storage::Changes> transactions;
    } store;
    store.commit(doomed_beside_ten_scores(5500));
    Settings settings(store);
    Scores scores(store, settings, "classic");
    const storage::Key autosave{"wordmonger.autosaves", "classic"};
    store.transactions.clear();
    scores.record(doomed_run(5500), {{autosave, std::nullopt}});
    ASSERT_EQ(store.transactions.size(), 1U);
    EXPECT_EQ(store.transactions.front().size(), 2U);
    EXPECT_EQ(store.get(autosave), std::nullopt);
    EXPECT_EQ(scores.latestRank(), 6);
}

TEST(Scores, ANameTypedAtTheEndOfARunIsInTheTableAfterARestart) {
    Table table(doomed_beside_ten_scores(9500));
    lose_saved_run(table);
    EXPECT_TRUE(table.shows("number 2"));
    EXPECT_EQ(table.text_of("name"), "usual");
    table.type(" <b>Zoë</b> 😀 ");
    table.screenshots("name");
    table.key(Qt::Key_Return);
    EXPECT_TRUE(table.item("scores").hasActiveFocus());
    table.key(Qt::Key_Return);
    EXPECT_TRUE(table.item("score2").property("latest").toBool());
    table.screenshots("scores");
    table.restart();
    table.click("scores");
    EXPECT_EQ(name_at(table, 2), "<b>Zoë</b> 😀");
    EXPECT_TRUE(table.shows("9,500"));
}

TEST(Scores, ClosingTheAppOnTheDialogKeepsTheResultUnderTheLastName) {
    Table table(doomed_beside_ten_scores(20'000));
    lose_saved_run(table);
    table.restart();
    EXPECT_EQ(table.item("play").property("detail").toString(), "");
    table.click("scores");
    EXPECT_EQ(name_at(table, 1), "usual");
    EXPECT_EQ(name_at(table, 2), "earlier");
}

TEST(Scores, ALongNameStopsAtTheLimitAndAnEmptyOneIsPlayer) {
    Table table(doomed_beside_ten_scores(9500));
    table.resize({272, 480});
    lose_saved_run(table);
    table.type(QString(32, u'é'));
    EXPECT_FALSE(table.shows("32 characters"));
    table.type("more");
    EXPECT_TRUE(table.shows("32 characters"));
    table.screenshot("limit");
    table.click("scores");
    EXPECT_EQ(name_at(table, 2), QString(32, u'é'));
    table.click("changeName");
    table.type("unwanted");
    table.screenshot("rename");
    table.click("cancel");
    EXPECT_EQ(name_at(table, 2), QString(32, u'é'));
    table.click("changeName");
    table.key(Qt::Key_Backspace);
    table.key(Qt::Key_Return);
    EXPECT_EQ(name_at(table, 2), "player");
    table.key(Qt::Key_Escape);
    EXPECT_TRUE(table.item("wordMongerMenu").isVisible());
}

TEST(Scores, ARunOutsideTheTopTenAsksForNoName) {
    Table table(doomed_beside_ten_scores(1000));
    lose_saved_run(table);
    EXPECT_EQ(table.find("name"), nullptr);
    table.click("scores");
    EXPECT_EQ(name_at(table, 10), "earlier");
}

TEST(Scores, ADamagedTableIsExplainedAndTheEmptyOneSaysWhatToDo) {
    Table table(storage::Changes{{{"wordmonger.scores", "classic"}, "{"}});
    table.click("scores");
    table.wait_for_text("not valid JSON");
    EXPECT_TRUE(table.shows("Finish a run"));
    table.screenshots("empty");
}

}  // namespace
}  // namespace parlor::wordmonger
