#include "cli/words/run.hpp"

#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/exit_status.hpp"
#include "base/version.hpp"
#include "wordmonger/lexicon/pack.hpp"
#include "wordmonger/lexicon/packed_lexicon.hpp"

namespace parlor::wordmonger::cli {
namespace {

using testing::HasSubstr;

class ParlorWords : public testing::Test {
protected:
    int run_with(const std::vector<std::string>& arguments, const std::string& input = "") {
        out.str("");
        err.str("");
        std::istringstream in(input);
        return run(arguments, {lexicon_, Dictionary(definitions_), in, out, err});
    }

    std::ostringstream out;
    std::ostringstream err;

private:
    std::vector<std::uint8_t> bytes_ =
        pack_lexicon({{"act", {12}}, {"bonus", {21}}, {"cat", {10}}, {"tact", {30}}}, {"bonus", "tact"})
            .value();
    std::vector<std::uint8_t> definitions_ =
        pack_dictionary({{"cat", {"cat", {{PartOfSpeech::Noun, "a pet"}}}},
                         {"ran", {"run", {{PartOfSpeech::Verb, "hurry"}}}}});
    PackedLexicon lexicon_ = PackedLexicon::load(bytes_).value();
};

TEST_F(ParlorWords, CheckPrintsQualityOrADashInAnyCase) {
    EXPECT_EQ(run_with({"check", "Act", "TACT", "tac", "c4t"}), exit_success);
    EXPECT_EQ(out.str(), "act\t1.2\ntact\t3.0\ntac\t-\nc4t\t-\n");
}

TEST_F(ParlorWords, DefinePrintsADefinitionOrADash) {
    EXPECT_EQ(run_with({"define", "Cat", "-", "ca", "elephants"}, "RAN\r\n"), exit_success);
    EXPECT_EQ(out.str(), "cat\ta pet (noun)\nran\trun: hurry (verb)\nca\t-\nelephants\t-\n");
}

TEST_F(ParlorWords, SimulatePrintsAJsonLineForEachSeed) {
    EXPECT_EQ(run_with({"simulate", "--player", "swiper", "--seed", "6"}), exit_success) << err.str();
    const std::string second = out.str();
    EXPECT_THAT(second, testing::MatchesRegex(
                            R"(\{"score":[0-9]+,"level":[0-9]+,"seconds":[0-9]+,"words":[0-9]+,)"
                            R"("bombs":[0-9]+,"locks":[0-9]+,"rockets":0,"eggs":[0-9]+,"rushes":[0-9]+\}.)"));
    EXPECT_EQ(run_with({"simulate", "--player", "swiper", "--runs", "2", "--seed", "5"}), exit_success);
    EXPECT_EQ(out.str().substr(out.str().find('\n') + 1), second);
}

TEST_F(ParlorWords, SimulateNamesABadOption) {
    EXPECT_EQ(run_with({"simulate", "--player", "wizard"}), exit_bad_usage);
    EXPECT_THAT(err.str(), HasSubstr("--player"));
    EXPECT_EQ(run_with({"simulate", "--player", "casual", "--runs", "0"}), exit_bad_usage);
    EXPECT_THAT(err.str(), HasSubstr("--runs"));
    for (const char* seed : {"-1", "1x", "18446744073709551616"}) {
        EXPECT_EQ(run_with({"simulate", "--player", "casual", "--seed", seed}), exit_bad_usage);
        EXPECT_THAT(err.str(), HasSubstr("--seed"));
    }
}

TEST_F(ParlorWords, CheckTakesACommandsNameAsAWord) {
    EXPECT_EQ(run_with({"check", "bonus", "cat", "check", "solve"}), exit_success);
    EXPECT_EQ(out.str(), "bonus\t2.1\ncat\t1.0\ncheck\t-\nsolve\t-\n");
}

TEST_F(ParlorWords, CheckReadsLinesDespiteByteOrderMarkAnyEndingAndBlanks) {
    EXPECT_EQ(run_with({"check"}, "\xEF\xBB\xBFTact\r\n\r\n  cat \ra\tb\nact"), exit_success);
    EXPECT_EQ(out.str(), "tact\t3.0\ncat\t1.0\na b\t-\nact\t1.2\n");
}

TEST_F(ParlorWords, CheckReadsStandardInputForADash) {
    EXPECT_EQ(run_with({"check", "act", "-"}, "cat\n"), exit_success);
    EXPECT_EQ(out.str(), "act\t1.2\ncat\t1.0\n");
}

TEST_F(ParlorWords, CheckRefusesAnEndlessLine) {
    EXPECT_EQ(run_with({"check"}, "cat\n" + std::string(2 << 20, 'a')), exit_bad_input);
    EXPECT_THAT(err.str(), HasSubstr("line 2 of standard input: the line is over the limit of 1 MiB"));
}

TEST_F(ParlorWords, CheckRefusesUtf16) {
    EXPECT_EQ(run_with({"check"}, std::string("\xFF\xFEt\0\n\0", 6)), exit_bad_input);
    EXPECT_THAT(err.str(), HasSubstr("line 1 of standard input is not UTF-8"));
}

TEST_F(ParlorWords, SolveUsesEachLetterOnce) {
    EXPECT_EQ(run_with({"solve", "TaC"}), exit_success);
    EXPECT_EQ(out.str(), "act\ncat\n");
}

TEST_F(ParlorWords, SolveCopesWithHundredsOfOneLetter) {
    EXPECT_EQ(run_with({"solve", std::string(256, 't') + "ac"}), exit_success);
    EXPECT_EQ(out.str(), "act\ncat\ntact\n");
}

TEST_F(ParlorWords, SolveNamesTheCharacterThatIsNoLetter) {
    EXPECT_EQ(run_with({"solve", "ca7"}), exit_bad_input);
    EXPECT_THAT(err.str(), HasSubstr("character 3 of \"ca7\""));
    EXPECT_EQ(out.str(), "");
}

TEST_F(ParlorWords, BonusListsAWordALine) {
    EXPECT_EQ(run_with({"bonus"}), exit_success);
    EXPECT_EQ(out.str(), "bonus\ntact\n");
}

TEST_F(ParlorWords, AnEditionReplacesTheWordsAndTheirDefinitions) {
    EXPECT_EQ(run_with({"--edition", "1", "check", "zebra"}), exit_success);
    EXPECT_EQ(out.str(), "zebra\t2.7\n");
    EXPECT_EQ(run_with({"--edition", "1", "define", "zebra"}), exit_success);
    EXPECT_THAT(out.str(), HasSubstr("striped"));
}

TEST_F(ParlorWords, AnUnknownEditionIsBadUsage) {
    for (const char* edition : {"0", "99", "-1", "1.0", "one"}) {
        EXPECT_EQ(run_with({"--edition", edition, "bonus"}), exit_bad_usage);
        EXPECT_THAT(err.str(), HasSubstr(fmt::format("there is no edition '{}'", edition)));
        EXPECT_EQ(out.str(), "");
    }
}

TEST_F(ParlorWords, ALanguageTakesWordsWithOrWithoutTheirAccents) {
    EXPECT_EQ(run_with({"--lang", "fr", "define", "etaient", "ÉTAIENT", "window"}), exit_success);
    EXPECT_EQ(out.str(), "etaient\têtre\nétaient\têtre\nwindow\t-\n");
    EXPECT_EQ(run_with({"--lang", "fr", "solve", "œuf"}), exit_success);
    EXPECT_THAT(out.str(), HasSubstr("\nœuf\n"));
    EXPECT_EQ(run_with({"--lang", "es", "check", "señor", "senor"}), exit_success);
    EXPECT_THAT(out.str(), ::testing::MatchesRegex("señor\t1\\.[0-9]\nsenor\t-\n"));
}

TEST_F(ParlorWords, AnUnknownLanguageOrOneThatTheEditionLacksIsBadUsage) {
    EXPECT_EQ(run_with({"--lang", "de", "bonus"}), exit_bad_usage);
    EXPECT_THAT(err.str(), HasSubstr("'de' is not en, es or fr"));
    EXPECT_EQ(run_with({"--lang", "es", "--edition", "1", "bonus"}), exit_bad_usage);
    EXPECT_THAT(err.str(), HasSubstr("no edition '1' of the lexicon in this language"));
}

TEST_F(ParlorWords, JourneyVerifiesThreeStarsOnAllSixtyBoardsInEveryLanguage) {
    for (const char* language : {"en", "es", "fr"}) {
        EXPECT_EQ(run_with({"--lang", language, "journey", "--verify"}), exit_success) << err.str();
        EXPECT_THAT(out.str(),
                    ::testing::MatchesRegex(R"((\{"board":[0-9]+,"goal":"[a-z]+","stars":3\}.){60})"));
    }
    EXPECT_EQ(run_with({"--edition", "1", "journey", "--verify"}), exit_bad_input);
}

TEST_F(ParlorWords, BadUsageNamesItsCause) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "a command is required"},    {{"chekc"}, "chekc"},          {{"solve"}, "LETTERS"},
        {{"solve", "abc", "def"}, "def"}, {{"bonus", "--all"}, "--all"},
    };
    for (const auto& [arguments, cause] : cases) {
        EXPECT_EQ(run_with(arguments), exit_bad_usage) << cause;
        EXPECT_THAT(err.str(), HasSubstr(cause));
        EXPECT_EQ(out.str(), "");
    }
}

TEST_F(ParlorWords, HelpAndVersionGoToStandardOutput) {
    EXPECT_EQ(run_with({"--help"}), exit_success);
    EXPECT_THAT(out.str(), HasSubstr("solve"));
    EXPECT_EQ(run_with({"--version"}), exit_success);
    EXPECT_THAT(out.str(), HasSubstr(std::string(version())));
}

TEST_F(ParlorWords, OutputThatCannotBeWrittenIsAFailure) {
    out.setstate(std::ios::badbit);
    EXPECT_EQ(run_with({"bonus"}), exit_bad_input);
    EXPECT_THAT(err.str(), HasSubstr("cannot write"));
}

}  // namespace
}  // namespace parlor::wordmonger::cli
