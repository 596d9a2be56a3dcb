#include <chrono>
#include <numeric>
#include <sstream>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/line_reader.hpp"
#include "cli/chess/run_program.hpp"

namespace parlor::chess::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

std::string uci(const std::string& input) {
    return run_program({}, input).out;
}

TEST(CommandLine, PrintsHelpAndVersion) {
    for (const std::string flag : {"--help", "--version"}) {
        const Transcript run = run_program({flag});
        EXPECT_EQ(run.status, 0);
        EXPECT_THAT(run.out, HasSubstr("parlor-chess"));
    }
}

TEST(CommandLine, NamesABadArgument) {
    const Transcript run = run_program({"--fast"});
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr("--fast"));
}

TEST(Uci, IntroducesItselfAndItsOptions) {
    EXPECT_THAT(uci("uci\r\n"),
                AllOf(HasSubstr("id name Parlor"), HasSubstr("name Level type combo default master"),
                      HasSubstr("name OwnBook type check default true"), EndsWith("uciok\n")));
}

TEST(Uci, IgnoresUnknownLinesAndAllAfterQuit) {
    EXPECT_EQ(uci("\nhello\nstop\nponderhit\nisready\nquit\nisready\n"), "readyok\n");
}

TEST(Uci, PredictsEveryLegalMoveLikeliestFirstEvenIfQuitFollows) {
    std::istringstream lines(
        uci("setoption name UCI_Elo value 400\nposition startpos moves e2e4 d7d5 e4d5\ngo predict\nquit\n"));
    std::vector<double> chances;
    std::string move;
    for (double chance = 0; lines >> move >> chance;) {
        chances.push_back(chance);
        EXPECT_EQ(move == "d8d5:", chances.size() == 1);
    }
    EXPECT_EQ(chances.size(), 28U);
    EXPECT_TRUE(std::ranges::is_sorted(chances, std::greater()));
    EXPECT_GT(chances.back(), 0);
    EXPECT_NEAR(std::reduce(chances.begin(), chances.end()), 1, 0.01);
    EXPECT_THAT(lines.str(), EndsWith("\nPredicted: d8d5\n"));
    EXPECT_EQ(uci("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo predict\n"), "Predicted: 0000\n");
}

TEST(Uci, SkipsAnOverlongLine) {
    EXPECT_EQ(uci(std::string(max_input_line_bytes + 1, 'x') + "\nisready"),
              "info string the line is over the limit of 1 MiB, and was ignored\nreadyok\n");
}

TEST(Uci, TakesAByteOrderMarkAndAnyLineEnding) {
    EXPECT_EQ(uci("\uFEFFisready\risready\r\nisready\n"), "readyok\nreadyok\nreadyok\n");
}

TEST(Uci, ReportsEachDepthWithinTheLevelAndTheCommand) {
    EXPECT_THAT(uci("setoption name OwnBook value false\ngo depth 2"),
                AllOf(ContainsRegex("info depth 1 score cp .* pv .*info depth 2 .*bestmove"),
                      Not(HasSubstr("depth 3"))));
    EXPECT_THAT(uci("setoption name level value Intermediate\nposition startpos moves a2a4\ngo depth 9"),
                AllOf(HasSubstr("depth 3"), Not(HasSubstr("depth 4"))));
}

TEST(Uci, RanksSeveralLines) {
    EXPECT_THAT(uci("setoption name MultiPV value 2\nposition fen 7k/8/6K1/8/8/8/8/RR6 w\ngo depth 2"),
                AllOf(ContainsRegex("depth 2 multipv 1 score mate 1 .*depth 2 multipv 2 score mate 1 "),
                      Not(HasSubstr("multipv 3"))));
}

TEST(Uci, SearchesLessAtALimitedStrength) {
    const std::string search = "setoption name UCI_Elo value 600\nposition startpos moves a2a4\ngo depth 6";
    EXPECT_THAT(uci(search), HasSubstr("depth 6"));
    EXPECT_THAT(uci("setoption name UCI_LimitStrength value true\n" + search),
                AllOf(HasSubstr("depth 4"), Not(HasSubstr("depth 5"))));
}

TEST(Uci, ChangesItsTableAndThreadsBetweenSearches) {
    EXPECT_THAT(uci("position startpos moves a2a4\ngo depth 6\nsetoption name Hash value 1\n"
                    "setoption name Threads value 3\nisready\nucinewgame\ngo mate 3"),
                ContainsRegex("bestmove [a-h].*info depth 6 .*bestmove [a-h]"));
}

TEST(Uci, AnnouncesMateAndThenHasNoMove) {
    EXPECT_THAT(uci("position startpos moves f2f3 e7e5 g2g4\ngo"),
                AllOf(HasSubstr("score mate 1"), EndsWith("bestmove d8h4\n")));
    EXPECT_THAT(uci("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo"), EndsWith("bestmove 0000\n"));
}

TEST(Uci, ChoosesAmongTheSearchMoves) {
    EXPECT_THAT(uci("go searchmoves a2a3 e2e5 depth 1"),
                AllOf(HasSubstr("info string searchmoves: 'e2e5' is illegal"), EndsWith("bestmove a2a3\n")));
}

TEST(Uci, AnnouncesABookMoveAndKeepsToTheSearchMoves) {
    EXPECT_EQ(uci("go searchmoves a2a3 c2c4"), "info string book\nbestmove c2c4\n");
    EXPECT_THAT(uci("go depth 3"), testing::StartsWith("info string book\nbestmove "));
}

TEST(Uci, SkipsTheBookWhenToldToOrWhenAnalysing) {
    for (const std::string input :
         {"setoption name OwnBook value false\ngo depth 1", "go infinite\nstop", "go mate 1"}) {
        EXPECT_THAT(uci(input), AllOf(HasSubstr("info depth 1"), Not(HasSubstr("book"))));
    }
}

TEST(Uci, StaysReadyAndHoldsItsMoveUntilToldToPlay) {
    for (const std::string input :
         {"go infinite\nisready\nstop", "go ponder wtime 9000\nisready\nponderhit"}) {
        EXPECT_THAT(uci(input), ContainsRegex("readyok.*bestmove [a-h]"));
    }
}

TEST(Uci, PlaysTheSameMoveForTheSameSeed) {
    const auto move_for = [](int seed) {
        const std::string out = uci("setoption name Seed value " + std::to_string(seed) +
                                    "\nposition fen 7k/8/6K1/8/8/8/8/RR6 w\ngo depth 3");
        return out.substr(out.find("bestmove"));
    };
    for (int seed = 1; seed <= 10; ++seed) {
        EXPECT_EQ(move_for(seed), move_for(seed));
    }
}

TEST(Uci, FinishesAPerftBeforeQuittingUnlessStopped) {
    EXPECT_THAT(uci("go perft 3\nquit"), AllOf(HasSubstr("e2e4: 600\n"), EndsWith("Nodes searched: 8902\n")));
    EXPECT_EQ(uci("go perft 15\nstop"), "info string perft was stopped\n");
}

TEST(Uci, CastlesOntoTheRookInChess960) {
    const std::string count = "position fen k7/8/8/8/8/8/8/4K2R w K - 0 1\ngo perft 1";
    EXPECT_THAT(uci(count), HasSubstr("e1g1: 1"));
    EXPECT_THAT(uci("setoption name UCI_Chess960 value true\n" + count), HasSubstr("e1h1: 1"));
}

TEST(Uci, NamesTheCauseOfBadInput) {
    EXPECT_EQ(uci("position fen 8/8/8/8/8/8/8/K7 w"), "info string bad FEN: Black has no king\n");
    EXPECT_EQ(uci("position startpos moves e2e4 e2e4"),
              "info string bad move at ply 2: 'e2e4' is illegal: Black has no piece on e2\n");
    EXPECT_THAT(uci("position"), HasSubstr("expected 'startpos' or 'fen"));
    EXPECT_THAT(uci("setoption name Level value best"), HasSubstr("not 'best'"));
    EXPECT_THAT(uci("setoption name Hash value 0"), HasSubstr("Hash must be from 1"));
    EXPECT_THAT(uci("setoption name Style value wild"), HasSubstr("no option 'Style'"));
    EXPECT_EQ(uci("go perft -1"), "info string perft needs a depth from 0 to 20, not '-1'\n");
    EXPECT_THAT(uci("go depth x"), AllOf(HasSubstr("depth needs a whole number"), HasSubstr("bestmove")));
}

TEST(Uci, DoesNotAnswerForThePreviousPositionAfterABadOne) {
    EXPECT_THAT(uci("position startpos moves e2e5\ngo"), EndsWith("bestmove 0000\n"));
    EXPECT_THAT(uci("position fen x\nposition startpos\ngo perft 1"), EndsWith("Nodes searched: 20\n"));
}

TEST(Uci, SkipsUnknownWordsBeforeACommand) {
    EXPECT_EQ(uci("joho isready\nregister name isready\n"), "readyok\n");
}

// A slow machine can only make this longer.
TEST(Uci, MasterThinksForAsLongAsItIsTold) {
    const auto start = std::chrono::steady_clock::now();
    uci("setoption name OwnBook value false\ngo movetime 1300");
    EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(1300));
}

TEST(Uci, AnalysesAtFullStrengthWithNoBook) {
    EXPECT_THAT(uci("setoption name Level value easy\nsetoption name UCI_AnalyseMode value true\ngo depth 5"),
                HasSubstr("info depth 5"));
}

TEST(Uci, FindsTheMateThatItIsAskedFor) {
    const std::string position =
        "position fen r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1\n";
    EXPECT_THAT(uci(position + "go mate 3"), AllOf(HasSubstr("score mate 3"), HasSubstr("bestmove f8c5")));
    EXPECT_THAT(uci(position + "go mate 2"), AllOf(Not(HasSubstr("score mate 2")), HasSubstr("bestmove")));
}

TEST(Uci, MasterSeesAMateByZugzwangAmongSeveralLinesToo) {
    const std::string search = "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\ngo depth 6";
    EXPECT_THAT(uci(search), AllOf(HasSubstr("score mate 2"), HasSubstr("bestmove a1a6")));
    EXPECT_THAT(uci("setoption name MultiPV value 2\n" + search),
                ContainsRegex("multipv 1 score mate 2.*multipv 2 score cp.*bestmove a1a6"));
}

}  // namespace
}  // namespace parlor::chess::test
