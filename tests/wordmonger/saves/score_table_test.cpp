#include "wordmonger/saves/score_table.hpp"

#include <array>

#include <gtest/gtest.h>

namespace parlor::wordmonger {
namespace {

constexpr std::string_view version_one_scores =
    R"({"entries":[{"best_word":"zebra","date":"2026-03-09","level":4,"name":"Zoë","points":900,)"
    R"("word_power":2750},{"best_word":"fun","date":"2026-03-10","level":1,"name":"","points":12,)"
    R"("word_power":1000}],"format":"parlor-wordmonger-scores","latest":1,"version":1})";

ScoreEntry entry_scoring(int points, std::string name = "") {
    return {.points = points, .name = std::move(name), .best_word = "fun", .date = "2026-01-02"};
}

TEST(ScoreTable, KeepsTheTenBestInOrder) {
    ScoreTable table;
    for (const int points : {50, 10, 100, 30, 90, 20, 80, 40, 70, 60}) {
        EXPECT_TRUE(table.add(entry_scoring(points)));
    }
    const ScoreTable full = table;
    EXPECT_FALSE(table.add(entry_scoring(10)));
    EXPECT_EQ(table, full);
    EXPECT_TRUE(table.add(entry_scoring(11)));
    ASSERT_EQ(table.entries().size(), 10U);
    EXPECT_EQ(table.entries().front().points, 100);
    EXPECT_EQ(table.entries().back().points, 11);
}

TEST(ScoreTable, ATieGoesBelowAndOnlyTheLatestIsRenamed) {
    ScoreTable table;
    table.add(entry_scoring(50, "first"));
    table.add(entry_scoring(50, "first"));
    table.rename_latest("second");
    EXPECT_EQ(table.latest(), 1U);
    EXPECT_EQ(table.entries(), (std::vector{entry_scoring(50, "first"), entry_scoring(50, "second")}));
}

TEST(ScoreTable, ARunWithoutPointsIsNotEntered) {
    ScoreTable table;
    EXPECT_FALSE(table.add(entry_scoring(0)));
    table.rename_latest("nobody");
    EXPECT_EQ(table.latest(), std::nullopt);
    EXPECT_EQ(ScoreTable::decode(table.encode()).value(), ScoreTable());
}

TEST(ScoreTable, ReadsAndWritesVersionOne) {
    const auto table = ScoreTable::decode(version_one_scores);
    ASSERT_TRUE(table);
    EXPECT_EQ(table->entries().front(), (ScoreEntry{900, 4, "Zoë", "zebra", 2750, "2026-03-09"}));
    EXPECT_EQ(table->encode(), version_one_scores);
}

std::string scores_with(const std::string& sound, const std::string& broken) {
    std::string text(version_one_scores);
    return text.replace(text.find(sound), sound.size(), broken);
}

TEST(ScoreTable, NamesWhatIsWrongWithADamagedTable) {
    const std::vector<std::array<std::string, 3>> faults{
        {"{", "", "JSON"},
        {"-scores", "-run", "format"},
        {R"("version":1)", R"("version":2)", "version 2"},
        {R"("latest":1)", R"("latest":-1)", "latest"},
        {"Zoë", std::string(70'000, 'a'), "64 KiB"},
    };
    for (const auto& [sound, broken, cause] : faults) {
        const auto table = ScoreTable::decode(scores_with(sound, broken));
        ASSERT_FALSE(table) << cause;
        EXPECT_NE(table.error().message.find(cause), std::string::npos) << table.error().message;
    }
}

TEST(ScoreTable, ABadRowCostsOnlyThatRowAndTheOriginalIsSetAside) {
    const std::vector<std::array<std::string, 3>> faults{
        {"900", "-900", "points"},
        {"900", "99999999999", "points"},
        {"2750", "2.75", "word_power"},
        {"zebra", "<b>", "best_word"},
        {"2026-03-09", "March", "date"},
        {"Zoë", "a\\nb", "name"},
        {"Zoë", std::string(129, 'a'), "name"},
    };
    for (const auto& [sound, broken, cause] : faults) {
        storage::Store store;
        store.put({"wordmonger.scores", "classic"}, scores_with(sound, broken));
        const auto [table, error] = load_scores(store, Mode::Classic);
        EXPECT_EQ(table.entries(), (std::vector<ScoreEntry>{{12, 1, "", "fun", 1000, "2026-03-10"}}));
        EXPECT_EQ(table.latest(), 0U);
        EXPECT_NE(error.value().message.find(cause), std::string::npos) << error->message;
        EXPECT_EQ(store.list("set-aside").at(0).second, scores_with(sound, broken));
        const LoadedScores again = load_scores(store, Mode::Classic);
        EXPECT_EQ(again.table, table);
        EXPECT_FALSE(again.error);
    }
}

TEST(ScoreTable, WithoutItsLatestRowRenamesNoOther) {
    ScoreTable table = ScoreTable::decode(scores_with("fun", "?")).value();
    table = ScoreTable::decode(table.encode()).value();
    table.rename_latest("thief");
    EXPECT_EQ(table.entries().at(0).name, "Zoë");
}

TEST(ScoreTable, RowsOutOfOrderAreSortedAndTheLatestIsFollowed) {
    const ScoreTable table = ScoreTable::decode(scores_with("900", "9")).value();
    EXPECT_EQ(table.entries().at(1).points, 9);
    EXPECT_EQ(table.latest(), 0U);
}

}  // namespace
}  // namespace parlor::wordmonger
