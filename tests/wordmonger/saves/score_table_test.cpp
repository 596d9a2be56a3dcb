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
    EXPECT_EQ(ScoreTable::decode(table.encode()), ScoreTable());
}

TEST(ScoreTable, ReadsAndWritesVersionOne) {
    const auto table = ScoreTable::decode(version_one_scores);
    ASSERT_TRUE(table);
    EXPECT_EQ(table->entries().front(), (ScoreEntry{900, 4, "Zoë", "zebra", 2750, "2026-03-09"}));
    EXPECT_EQ(table->encode(), version_one_scores);
}

TEST(ScoreTable, NamesWhatIsWrongWithADamagedTable) {
    const std::vector<std::array<std::string, 3>> faults{
        {"{", "", "JSON"},
        {"-scores", "-run", "format"},
        {R"("version":1)", R"("version":2)", "version 2"},
        {R"("latest":1)", R"("latest":2)", "latest"},
        {"900", "-900", "points"},
        {"900", "99999999999", "points"},
        {"900", "9", "entries"},
        {"[", "[7,", "points"},
        {"2750", "5001", "word_power"},
        {"zebra", "<b>", "best_word"},
        {"2026-03-09", "March", "date"},
        {"Zoë", "a\\nb", "name"},
        {"Zoë", std::string(129, 'a'), "name"},
        {"Zoë", std::string(70'000, 'a'), "64 KiB"},
    };
    for (const auto& [sound, broken, cause] : faults) {
        std::string text(version_one_scores);
        const auto table = ScoreTable::decode(text.replace(text.find(sound), sound.size(), broken));
        ASSERT_FALSE(table) << cause;
        EXPECT_NE(table.error().message.find(cause), std::string::npos) << table.error().message;
    }
}

}  // namespace
}  // namespace parlor::wordmonger
