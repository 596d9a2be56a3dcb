#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "chess/packed_samples.hpp"
#include "cli/chess/run_program.hpp"

namespace parlor::chess::test {
namespace {

using testing::HasSubstr;

TEST(PgnCommand, PrintsAJsonLineForEachGameAndFailsIfOneIsRefused) {
    const Transcript run = run_program({"pgn", "-"}, "1. e4 Ke7 *\n[White \"É\"] 1. f3 e5 2. g4 Qh4");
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

TEST(PgnCommand, ReadsPackedFilesAndPipesAndNamesTheirDamage) {
    for (const char* name : packed_names) {
        SCOPED_TRACE(name);
        const Transcript run = run_program({"pgn", packed_path(name)});
        EXPECT_EQ(run.status, 0);
        EXPECT_THAT(run.out, testing::MatchesRegex("[^\n]*First[^\n]*\n[^\n]*Северный Берег[^\n]*\n"));
        const std::string bytes = packed_bytes(name);
        EXPECT_EQ(run_program({"pgn", "-"}, bytes).out, run.out);
        const Transcript cut = run_program({"pgn", "-"}, bytes.substr(0, 44));
        EXPECT_EQ(cut.status, 1);
        EXPECT_THAT(cut.err, HasSubstr("cannot be unpacked"));
    }
}

TEST(PgnCommand, ListsWarningsInJsonAndOtherwiseOnStandardError) {
    const Transcript run = run_program({"pgn", "-"}, "1. Sf3 -- *");
    EXPECT_EQ(run.err, "");
    EXPECT_THAT(run.out, HasSubstr(R"("moves":["g1f3","0000"])"));
    EXPECT_THAT(
        run.out,
        HasSubstr(R"json("warnings":["line 1: the piece letters were read as German (K D T L S)"])json"));
    EXPECT_THAT(run_program({"pgn", "--export", "-"}, "1. Sf3").err,
                HasSubstr("warning: game 1, line 1: the piece"));
}

TEST(PgnCommand, TakesAnEncodingAndALanguageAndRefusesUnknownOnes) {
    const Transcript run =
        run_program({"pgn", "--encoding", "cp1251", "--language", "nl", "-"}, "[White \"\xDF\"] Pf3");
    EXPECT_THAT(run.out, HasSubstr(R"({"White":"Я"},"moves":["g1f3"])"));
    for (const char* flag : {"--encoding", "--language"}) {
        const Transcript refused = run_program({"review", flag, "klingon", "-"});
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr("'klingon'"));
    }
}

}  // namespace
}  // namespace parlor::chess::test
