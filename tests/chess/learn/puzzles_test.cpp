#include <map>
#include <set>

#include <gmock/gmock.h>

#include "chess/learn/material.hpp"
#include "chess/learn/puzzles/attempts.hpp"
#include "chess/learn/puzzles/difficulty.hpp"
#include "chess/learn/puzzles/puzzle_import.hpp"
#include "chess/learn/puzzles/puzzle_set.hpp"
#include "chess/learn/puzzles/themes.hpp"

namespace parlor::chess::learn {
namespace {

using ::testing::HasSubstr;

const std::vector<Puzzle>& built_in() {
    static const std::vector<Puzzle> puzzles = puzzles_in(built_in_puzzle_table());
    return puzzles;
}

TEST(BuiltInPuzzles, AreLegalDistinctAndOfOneToFiveMoves) {
    ASSERT_GE(built_in().size(), 5000U);
    std::set<std::string> ids;
    std::set<Key> positions;
    std::set<std::size_t> lengths;
    for (const Puzzle& puzzle : built_in()) {
        const Game line = line_of(puzzle).value();
        ASSERT_TRUE(ids.insert(puzzle.id).second && positions.insert(line.positions()[1].key()).second)
            << puzzle.id;
        ASSERT_EQ(puzzle.has_theme("mate"), line.status() == Status::Checkmate) << puzzle.id;
        lengths.insert(line.moves().size());
    }
    EXPECT_THAT(lengths, ::testing::ElementsAre(2, 4, 6, 8, 10));
}

TEST(BuiltInPuzzles, HaveSixteenFullThemesAndEveryRating) {
    const auto count = [](const auto& holds) { return std::ranges::count_if(built_in(), holds); };
    const auto is_full = [&](const ThemeCard& theme) {
        return count([&](const Puzzle& each) { return each.has_theme(theme.id); }) >= 100;
    };
    EXPECT_GE(std::ranges::count_if(theme_cards(), is_full), 16);
    EXPECT_TRUE(is_full(*find_theme("defensiveMove")));
    for (int rating = 500; rating <= 2300; rating += 200) {
        EXPECT_GE(count([&](const Puzzle& each) { return std::abs(each.rating - rating) <= 100; }), 10)
            << rating;
    }
}

TEST(BuiltInPuzzles, HaveTheRatingsThatTheModelPredicts) {
    human::Model model;
    for (std::size_t place = 0; place < built_in().size(); place += 250) {
        const Puzzle& puzzle = built_in()[place];
        EXPECT_NEAR(predicted_rating(line_of(puzzle).value(), model), puzzle.rating, 1) << puzzle.id;
    }
}

TEST(DailyPuzzle, DiffersEveryDayOfAYear) {
    std::set<std::string> ids;
    for (int day = 0; day < 365; ++day) {
        ids.insert(daily_puzzle(built_in(), std::chrono::local_days(std::chrono::days(20'800 + day))).id);
    }
    EXPECT_EQ(ids.size(), 365U);
}

TEST(PuzzleRating, FindsThePlayersLevelAndThenMovesLittle) {
    Attempts attempts;
    int rating = 800;
    for (int number = 0; number < 60; ++number) {
        attempts[std::to_string(number)] = {Timestamp(std::chrono::minutes(number)), rating < 1500, true,
                                            rating};
        rating = puzzle_ratings(attempts, 800).back().rating;
    }
    const auto history = puzzle_ratings(attempts, 800);
    EXPECT_GT(history[1].rating, 860);
    EXPECT_GT(rating, 1400);
    EXPECT_LE(std::abs(history[60].rating - history[59].rating), 12);
    attempts["unrated"] = {Timestamp(std::chrono::days(1)), false, false, 500};
    EXPECT_EQ(puzzle_ratings(attempts, 800).back().rating, rating);
}

/// With so many puzzles that it is parsed in more than one batch. No two have the same move number.
std::string long_table(std::string_view line_end, int rows) {
    std::string table = "PuzzleId,FEN,Moves,Rating,Themes,GameUrl" + std::string(line_end);
    for (int row = 1; row <= rows; ++row) {
        table += fmt::format("x,6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 {},a7a6 b1b8,{},=cmd mateIn1 {},{}{}", row,
                             row % 2 == 0 ? 900 : 2000, row % 10 == 0 ? "backRankMate" : "",
                             std::string(3000, 'u'), line_end);
    }
    return table;
}

PuzzleSieve sifted(std::string_view table, const ImportFilter& filter) {
    PuzzleSieve sieve(filter, {});
    for (constexpr std::size_t piece = 70'001; !table.empty();
         table.remove_prefix(std::min(piece, table.size()))) {
        sieve.feed(table.substr(0, piece));
    }
    sieve.finish(true);
    return sieve;
}

TEST(PuzzleImport, FiltersEveryRowWhateverEndsItsLines) {
    for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
        PuzzleSieve sieve =
            sifted(long_table(line_end, 800) + "y,nonsense,a b,900,backRankMate,", {0, 1000, "backRankMate"});
        EXPECT_EQ(std::tuple(sieve.tally().read, sieve.tally().added, sieve.tally().faulty),
                  std::tuple(801, 80, 1));
        EXPECT_THAT(sieve.tally().first_fault, HasSubstr("line 802: "));
        EXPECT_EQ(puzzles_in(sieve.take_table()).back().themes, "backRankMate mateIn1");
    }
}

TEST(PuzzleImport, ReadsWhatASpreadsheetMakesOfRatingsAndThemes) {
    const std::string start = "6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1;a7a6 b1b8;";
    PuzzleSieve sieve = sifted(
        "FEN;Moves;Rating;Themes\n" + start + "1.5e3;mate,\u00A0mateIn1\n" + start + "1.000;\n", {0, 3000});
    const Puzzle puzzle = puzzles_in(sieve.take_table()).at(0);
    EXPECT_EQ(std::pair(puzzle.rating, puzzle.themes), std::pair(1500, std::string("mateIn1")));
    EXPECT_THAT(sieve.tally().first_fault, HasSubstr("line 3: its rating"));
}

TEST(PuzzleImport, StopsAtItsLimitAndAtWhatIsNoTable) {
    EXPECT_EQ(sifted(long_table("\n", 50), {0, 3000, "", 7}).tally().added, 7);
    EXPECT_EQ(sifted("", {0, 3000}).tally().fault, ImportFault::NoHeader);
    EXPECT_EQ(sifted("FEN,Moves\n", {0, 3000}).tally().fault, ImportFault::NoHeader);
    const PuzzleSieve endless = sifted(long_table("\n", 3) + std::string(3U << 20U, 'x'), {0, 3000});
    EXPECT_EQ(std::pair(endless.tally().fault, endless.tally().added), std::pair(ImportFault::LongLine, 3));
}

}  // namespace
}  // namespace parlor::chess::learn
