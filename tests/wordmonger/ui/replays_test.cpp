#include "wordmonger/ui/replays.hpp"

#include <gtest/gtest.h>

#include "platform/text_export.hpp"
#include "wordmonger/play/hint.hpp"
#include "wordmonger/ui/table.hpp"

namespace parlor::wordmonger {
namespace {

Run& watched_run(const Table& table) {
    return *table.item("watchPage").property("run").value<Run*>();
}

QVariantMap chosen_entry(const Table& table) {
    return table.item("recapBoard").property("entry").toMap();
}

void choose_replay_file(Table& table, const QString& button, const QString& path) {
    table.click(button);
    table.item("fileName").setProperty("text", path);
    table.click("chooseFile");
}

/// Plays the hinted word, and returns it.
QString play_hinted_word(Table& table) {
    const Offer hint = best_hint(table.state(), english_lexicon()).value();
    if (hint.slide) {
        table.swipe(hint.slide->from, hint.slide->to, Pointer::RightButton);
    }
    table.swipe(hint.submit.from, hint.submit.to, Pointer::Mouse);
    return QString::fromStdString(hint.scored.word);
}

TEST(RecapScreen, FollowsARunAndLeadsBackToItsDialog) {
    Table table({{{"settings", "tutorial"}, "off"}, {{"settings", "reduced-motion"}, "on"}});
    table.click("play");
    const QString word = play_hinted_word(table);
    while (table.run().phase() == wordmonger::Run::Playing) {
        table.run().skip(ticks_per_second * 60);
    }
    table.click("recap");
    EXPECT_EQ(chosen_entry(table)["level"], 1);
    EXPECT_EQ(table.find("watch"), nullptr);
    table.click("back");
    table.click("nextLevel");
    while (table.run().phase() != wordmonger::Run::Over) {
        table.run().play();
        table.run().skip(ticks_per_second * 60);
    }
    table.item("recap");
    table.screenshots("over");
    table.click("recap");
    const QVariantMap best = chosen_entry(table);
    EXPECT_NE(best["word"], word);
    EXPECT_NE(table.text_of("recapDefinition"), "");
    table.screenshots("recap");
    table.key(Qt::Key_Tab);
    table.key(Qt::Key_Tab);
    table.key(Qt::Key_Down);
    EXPECT_NE(chosen_entry(table)["word"], best["word"]);
    table.click("played");
    EXPECT_EQ(chosen_entry(table)["word"], word);
    EXPECT_EQ(chosen_entry(table)["points"], table.state().run.points);
    table.key(Qt::Key_Escape);
    table.wait_for_text("game over");
}

TEST(RecapScreen, SaysSoWhenALevelsBeginningIsNotKnown) {
    Table table(dealt_state({}));
    table.run().skip(ticks_per_second * 60);
    table.click("recap");
    table.wait_for_text("was not recorded");
    table.click("back");
    table.item("nextLevel");
}

TEST(Replays, WatchingIgnoresInputReachesTheScoreAndRecordsNothing) {
    const Journal journal = finished_journal();
    Table table(with_last_run(journal));
    table.click("replays");
    table.item("classicWatch");
    table.screenshots("replays");
    table.click("classicWatch");
    table.click("speed16");
    auto& run = watched_run(table);
    table.wait_until([&] { return run.session().state().run.ticks > 4 * ticks_per_second; }, "time to pass");
    run.tap({0, 0});
    EXPECT_TRUE(run.session().view().selected.empty());
    table.click("playOrPause");
    EXPECT_EQ(run.phase(), wordmonger::Run::Paused);
    table.screenshots("watch");
    table.click("playOrPause");
    run.skip(journal.ticks);
    EXPECT_EQ(run.phase(), wordmonger::Run::Over);
    EXPECT_GT(run.session().state().level, 1);
    EXPECT_EQ(run.session().state().run.points, journal.points);
    table.click("playOrPause");
    EXPECT_EQ(watched_run(table).phase(), wordmonger::Run::Playing);
    EXPECT_EQ(watched_run(table).property("speed"), 16);

    table.restart();
    EXPECT_EQ(table.item("play").property("detail"), "");
    table.click("scores");
    table.wait_for_text("the crown is waiting");
}

TEST(Replays, ASavedFileIsCheckedAndCanBeWatched) {
    const Journal journal = finished_journal();
    Table table(with_last_run(journal));
    table.click("replays");
    choose_replay_file(table, "classicSave", table.data_folder() + "/nowhere/run");
    table.wait_for_text("could not be saved");
    choose_replay_file(table, "openReplay", table.data_folder() + "/run.wmreplay");
    table.wait_for_text("does not exist");
    choose_replay_file(table, "classicSave", table.data_folder() + "/run");
    choose_replay_file(table, "openReplay", table.data_folder() + "/run.wmreplay");
    EXPECT_EQ(table.item("fileScore").property("value"), QString("%L1").arg(journal.points));
    table.click("fileWatch");
    EXPECT_EQ(watched_run(table).session().state().seed, journal.seed);
}

TEST(Replays, EachKindOfBadFileGetsItsOwnMessage) {
    const Journal journal = finished_journal();
    const auto altered = [&](auto Journal::* field) {
        Journal copy = journal;
        ++(copy.*field);
        return encode_journal(copy);
    };
    Table table({{{"settings", "reduced-motion"}, "on"}, {{"settings", "tutorial"}, "off"}});
    table.click("replays");
    table.wait_for_text("Finish a run");
    const QString path = table.data_folder() + "/bad.wmreplay";
    for (const auto& [text, message] : {std::pair{encode_journal(journal).substr(0, 200), "cut short"},
                                        {std::string(largest_replay_bytes + 1, ' '), "too large"},
                                        {altered(&Journal::rules), "version of the rules"},
                                        {altered(&Journal::lexicon), "another word list"},
                                        {altered(&Journal::points), "its moves do not give"}}) {
        ASSERT_EQ(save_text(path, text), "");
        choose_replay_file(table, "openReplay", path);
        table.wait_for_text(message);
        EXPECT_EQ(table.find("fileWatch"), nullptr);
    }
}

}  // namespace
}  // namespace parlor::wordmonger
