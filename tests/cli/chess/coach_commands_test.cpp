#include <gmock/gmock.h>

#include "cli/chess/run_program.hpp"

namespace parlor::chess::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view puzzle_header =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
constexpr std::string_view fork_puzzle = "r3k3/5ppp/8/1N6/8/8/5PPP/6K1 b - - 0 1,h7h6 b5c7 e8d7 c7a8";

Transcript tagged(const std::string& table) {
    return run_program({"puzzles", "--tag", "-"}, table);
}

TEST(PuzzlesCommand, PrintsTheSetInAFormThatItReadsBack) {
    const std::string table = run_program({"puzzles"}).out;
    EXPECT_GT(std::ranges::count(table, '\n'), 5000);
    const std::string first_rows = table.substr(0, table.find('\n', 2000) + 1);
    const Transcript again = tagged(first_rows);
    EXPECT_EQ(again.err, "");
    EXPECT_EQ(std::ranges::count(again.out, '\n'), std::ranges::count(first_rows, '\n'));
    EXPECT_EQ(again.out.substr(0, again.out.find('\n')), table.substr(0, table.find('\n')));
}

TEST(HintCommand, PrintsTheMoveAndWhy) {
    const std::string expected =
        R"({"move":"d1d8","why":"You can give checkmate. Look at the rook on d1. Rd8# is a back-rank mate."})"
        "\n";
    EXPECT_EQ(run_program({"hint", "6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1"}).out, expected);
    EXPECT_EQ(run_program({"hint", "6k1/5ppp/8/8/8/8/8/3R2K1", "w", "-", "-"}).out, expected);
    EXPECT_EQ(run_program({"hint", "-"}, "6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1\r\n").out, expected);
}

TEST(HintCommand, RefusesABadPositionAndAGameThatIsOver) {
    EXPECT_EQ(run_program({"hint"}).status, 2);
    EXPECT_EQ(run_program({"hint", "8/8/8/8/8/8/8/8 w"}).status, 1);
    const Transcript mated = run_program({"hint", "3R2k1/5ppp/8/8/8/8/8/6K1 b - - 0 1"});
    EXPECT_EQ(mated.status, 1);
    EXPECT_THAT(mated.err, HasSubstr("checkmate"));
    EXPECT_THAT(run_program({"hint", "-"}, std::string(5000, 'x')).err, HasSubstr("limit of 4 KiB"));
}

TEST(TagCommand, NamesTheLimitOnALine) {
    const std::string long_line(std::size_t{17} << 20U, 'x');
    EXPECT_THAT(tagged("FEN,Moves\n" + long_line).err,
                HasSubstr("line 2: the line is longer than the limit of 1 MiB"));
    EXPECT_THAT(tagged(long_line).err, HasSubstr("limit of 1 MiB"));
}

TEST(TagCommand, ReplacesThemesAndRatingAndKeepsTheRest) {
    const Transcript run = tagged(std::string(puzzle_header) + "a1," + std::string(fork_puzzle) +
                                  R"(,9,80,-5,7,old,"x,""y",=1+1)");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, testing::MatchesRegex(std::string(puzzle_header) + "a1," + std::string(fork_puzzle) +
                                               R"(,(9|1[0-9])[0-9]{2},80,-5,7,fork short,"x,""y",'=1\+1)"
                                               "\n"));
}

TEST(TagCommand, ReadsATableAsASpreadsheetSavesIt) {
    const std::string usual = tagged("PuzzleId,FEN,Moves\na1," + std::string(fork_puzzle)).out;
    ASSERT_THAT(usual, HasSubstr("\na1,r3k3"));
    for (const char separator : {';', '\t'}) {
        std::string table = "Puzzle Id,fen,MOVES\ra1," + std::string(fork_puzzle) + "\r";
        std::ranges::replace(table, ',', separator);
        EXPECT_EQ(tagged(table).out, usual);
    }
}

TEST(TagCommand, NamesEachBadLineAndGoesOn) {
    const std::string good = std::string(fork_puzzle) + "\r\n";
    const Transcript run = tagged(
        "\xEF\xBB\xBF"
        "FEN,Moves\r\n6k1/8/8/8/8/8/8/6K1 w,g1g3 g8g7\r\nshort\r\n\r\n" +
        good);
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("line 2: "), HasSubstr("line 3: it has fewer columns")));
    EXPECT_THAT(run.out, HasSubstr("fork short"));
    EXPECT_THAT(tagged(good).err, HasSubstr("the first line must name the columns"));
    EXPECT_EQ(tagged("").status, 1);
}

}  // namespace
}  // namespace parlor::chess::test
