#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/chess/run_program.hpp"

namespace parlor::chess::test {
namespace {

using testing::HasSubstr;

TEST(ReviewCommand, PrintsAJsonLineForEachGameAndGoesOnAfterARefusal) {
    const Transcript run = run_program({"review", "--json", "--nodes", "2000", "-"},
                                       "1. e5 *\n1. f3 e5 2. g4 Qh4 0-1\n[Event \"Empty\"]\n*");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, testing::StartsWith(R"({"game":1,"error":"line 1: 'e5' is illegal)"));
    EXPECT_THAT(run.out, testing::ContainsRegex(R"(\{"game":2,"accuracy":\{"white":[0-9]+\.[0-9],"black":)"
                                                R"([0-9]+\.[0-9]\},"moves":\[\{"move":"f2f3","best":")"));
    EXPECT_THAT(
        run.out,
        HasSubstr(
            R"("cp":-10000,"verdict":"blunder","why":"This allows checkmate with Qh4#.",)"
            R"("themes":["mate","mateIn1"],"mate":-1,"motif":"mate-allowed","line":["g2g4","d8h4"],"people":{"rating":1450,"played":0.)"));
    EXPECT_THAT(
        run.out,
        HasSubstr(R"({"move":"d8h4","best":"d8h4","cp":-10000,"verdict":"ok","why":"","themes":[],"mate":0,)"
                  R"("praise":"Qh4# is checkmate.","merit":"tactic"}],"summary":{)"));
    EXPECT_THAT(run.out, HasSubstr("\n"
                                   R"({"game":3,"accuracy":{"white":null,"black":null},"moves":[],)"));
    EXPECT_THAT(run.out, HasSubstr(R"("rating":{"white":null,"black":null})"));
    EXPECT_THAT(run.err, HasSubstr("game 1, line 1: 'e5' is illegal"));
}

TEST(ReviewCommand, PrintsAnnotatedPgnAndShowsProgressOnlyOnATerminal) {
    const std::vector<std::string> arguments{"review", "--nodes", "2000", "-"};
    const Transcript piped = run_program(arguments, "1. f3 e5 2. g4 Qh4");
    EXPECT_EQ(piped.status, 0);
    EXPECT_THAT(piped.out, testing::AllOf(HasSubstr("[WhiteAccuracy "), HasSubstr("$4")));
    EXPECT_EQ(piped.err, "");

    std::istringstream in("1. f3 e5 2. g4 Qh4");
    std::ostringstream out;
    std::ostringstream terminal;
    run_command_line(arguments, in, out, terminal, true);
    EXPECT_EQ(out.str(), piped.out);
    EXPECT_THAT(terminal.str(), HasSubstr("Reviewing game 1: 100%"));
}

TEST(ReviewCommand, RefusesBadUsageAndAMissingFile) {
    EXPECT_EQ(run_program({"review"}).status, 2);
    EXPECT_EQ(run_program({"review", "--nodes", "0", "-"}).status, 2);
    EXPECT_EQ(run_program({"review", "--threads", "-1", "-"}).status, 2);
    const Transcript run = run_program({"review", "no-such-file.pgn"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("No such file"));
}

}  // namespace
}  // namespace parlor::chess::test
