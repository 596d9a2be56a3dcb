#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/chess/run_program.hpp"

namespace parlor::chess::test {
namespace {

using testing::HasSubstr;

TEST(PgnCommand, PrintsAJsonLineForEachGameAndFailsIfOneIsRefused) {
    const Transcript run = run_program({"pgn", "-"}, "1. e4 Ke7 *\n[White \"\xC9\"] 1. f3 e5 2. g4 Qh4");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.out,
              R"({"game":1,"error":"line 1: 'Ke7' is illegal: Black has no such king that can go to e7"})"
              "\n"
              R"({"game":2,"tags":{"White":"É"},"moves":["f2f3","e7e5","g2g4","d8h4"],)"
              R"("fen":"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",)"
              R"("status":"checkmate","result":"0-1"})"
              "\n");
}

TEST(PgnCommand, KeepsErrorsOutOfTheExport) {
    const Transcript run = run_program({"pgn", "--export", "-"}, "1. e5 *\n1. d4 *");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, testing::AllOf(testing::StartsWith("[Event"), testing::EndsWith("1. d4 *\n\n")));
    EXPECT_THAT(run.err, HasSubstr("game 1, line 1: 'e5' is illegal"));
}

TEST(PgnCommand, SaysWhyAFileCannotBeRead) {
    for (const auto& [file, cause] : {std::pair{"no-such-file.pgn", "No such file"},
                                      {".", "it is a folder"},
                                      {"/dev/null", "no game was found"}}) {
        const Transcript run = run_program({"pgn", file});
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.err, HasSubstr(cause));
    }
    EXPECT_EQ(run_program({"pgn"}).status, 2);
}

}  // namespace
}  // namespace parlor::chess::test
