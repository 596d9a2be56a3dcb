#include "chess/screens/files/pgn_index.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "chess/play/match_pgn.hpp"
#include "support/fake_host.hpp"

namespace parlor::chess {
namespace {

/// Every report of a scan of `pgn`, with the reply last.
std::vector<PgnScanReport> scan_reports(const std::string& pgn, bool stop_at_first_report = false) {
    const testing::FakeHost host;
    std::atomic<bool> stop = false;
    std::vector<PgnScanReport> reports;
    const auto take = [&](const std::string& progress) {
        reports.push_back(json::decode<PgnScanReport>(progress));
        stop = stop_at_first_report;
    };
    const PgnScanReport last = run_job(PgnScanRequest{pasted_text(pgn)}, {stop, host, {}, take});
    reports.push_back(last);
    return reports;
}

PgnIndex index_of_text(const std::string& pgn) {
    PgnIndex index(std::make_unique<std::istringstream>(pgn));
    for (const PgnScanReport& report : scan_reports(pgn)) {
        index.add(report);
    }
    return index;
}

std::string numbered_games(int count) {
    std::string pgn;
    for (int game = 0; game < count; ++game) {
        pgn += fmt::format("[White \"{}\"]\n1. e4 e5 *\n\n", game);
    }
    return pgn;
}

TEST(PgnIndex, ReadsAnyGameAgainWithItsOwnLineNumbers) {
    PgnIndex index = index_of_text("1. e4 *\n\n1. e5 *\n\n1. d4 d5 *\n");
    EXPECT_EQ(index.games(), 3);
    EXPECT_EQ(index.faulty(), 1);
    EXPECT_EQ(index.game(2)->game.moves().size(), 2U);
    EXPECT_EQ(index.game(1).error().line, 3);
    EXPECT_EQ(index.game(0)->game.moves().size(), 1U);
}

TEST(PgnIndex, FindsEveryGameOfALongFileInAnyOrder) {
    constexpr int count = 5000;
    PgnIndex index = index_of_text(numbered_games(count));
    ASSERT_EQ(index.games(), count);
    for (int place = count - 1; place >= 0; --place) {
        ASSERT_EQ(index.heading(place).white, std::to_string(place));
    }
    for (const int place : {4999, 0, 255, 256, 257}) {
        EXPECT_EQ(index.game(place)->tag("White"), std::to_string(place));
        EXPECT_EQ(index.heading(place).white, std::to_string(place));
    }
}

TEST(PgnScan, ReportsEarlyKeepsFewBookmarksAndCanBeStopped) {
    const std::string pgn = numbered_games(5000);
    const auto reports = scan_reports(pgn);
    ASSERT_EQ(reports.size(), 2U);
    EXPECT_GT(reports.front().games, 0);
    EXPECT_EQ(reports.front().sections.size() + reports.back().sections.size(), 20U);
    EXPECT_LT(scan_reports(pgn, true).back().games, 5000);
}

TEST(PgnHeading, LeavesOutPlaceholdersAndCommandsForPrograms) {
    const PgnGame game{
        .tags = {{"White", "?"}, {"Black", " Two  Words "}, {"Event", "Open"}, {"Date", "1858.??.??"}},
        .result = "1/2-1/2"};
    const PgnHeading heading = heading_of(game);
    EXPECT_EQ(heading.white, "");
    EXPECT_EQ(heading.black, "Two Words");
    EXPECT_EQ(heading.occasion, "Open · 1858");
    EXPECT_EQ(heading.result, "½–½");
}

TEST(MatchAsPgn, NamesTheComputerAndKeepsAResultThatTheBoardDoesNotShow) {
    Match match({.terms = {Mode::SinglePlayer, Level::Hard, Color::Black}});
    match.resign();
    const PgnGame game = pgn_of(match, std::chrono::year(2026) / 3 / 9);
    EXPECT_EQ(game.tag("White"), "Parlor (hard)");
    EXPECT_EQ(game.tag("Date"), "2026.03.09");
    EXPECT_EQ(game.result, "1-0");
}

TEST(PgnHeading, LeavesOutTheEventThatParlorWrites) {
    EXPECT_EQ(heading_of(PgnGame{.tags = {{"Event", "Casual game"}, {"Date", "2027.03.09"}}}).occasion,
              "2027.03.09");
}

}  // namespace
}  // namespace parlor::chess
