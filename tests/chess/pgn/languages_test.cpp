#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "chess/pgn/reading.hpp"

namespace parlor::chess::test {
namespace {

TEST(PgnLanguages, EachIsReadAndNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"German", "Sf3 Sc6 Lc4 De7 Tg1 Kd8"},     {"Spanish", "Cf3 Cc6 Ac4 De7 Tg1 Rd8"},
        {"French", "Cf3 Cc6 Fc4 De7 Tg1 Rd8"},     {"Dutch", "Pf3 Pc6 Lc4 De7 Tg1 Kd8"},
        {"Portuguese", "Cf3 Cc6 Bc4 De7 Tg1 Rd8"}, {"Russian", "Кf3 Кb8-с6 Сс4 Фе7 Лg1 Крd8"},
        {"Ukrainian", "Кf3 Кc6 Сc4 Фe7 Тg1 Kpd8"}, {"Polish", "Sf3 Sc6 Gc4 He7 Wg1 Kd8"},
        {"Czech", "Jf3 Jc6 Sc4 De7 Vg1 Kd8"},      {"Hungarian", "Hf3 Hc6 Fc4 Ve7 Bg1 Kd8"},
        {"Romanian", "Cf3 Cc6 Nc4 De7 Tg1 Rd8"},   {"Finnish", "Rf3 Rc6 Lc4 De7 Tg1 Kd8"},
        {"Turkish", "Af3 Ac6 Fc4 Ve7 Kg1 Şd8"}};
    for (const auto& [language, moves] : cases) {
        EXPECT_EQ(outline("1. e4 e5 " + moves), "e4 e5 Nf3 Nc6 Bc4 Qe7 Rg1 Kd8 *") << language;
        EXPECT_THAT(warnings_of("1. e4 e5 " + moves), ::testing::HasSubstr("were read as " + language));
    }
    EXPECT_EQ(outline("[FEN \"8/1P4k1/8/8/8/8/p5K1/8 w\"] 1. b8=D a1S 2. De5+ Kg6 3. D:a1"),
              "b8=Q a1=N Qe5+ Kg6 Qxa1 *");
}

TEST(PgnLanguages, AKnightIsNeverSilentlyAPawn) {
    EXPECT_EQ(outline("1. e4 e5 2. Pf3 Pc6"), "e4 e5 Nf3 Nc6 *");
    EXPECT_EQ(outline("1. e4 Cc6"), "e4 Nc6 *");
    EXPECT_EQ(warnings_of("1. e4 Pe5"), "line 1: 'Pe5' was read as a pawn's move");
}

TEST(PgnLanguages, EnglishComesFirst) {
    const std::string start = "[FEN \"4k3/8/8/8/8/8/8/4K2R w - -\"] 1. Rf1 ";
    EXPECT_EQ(outline(start + "Kd7"), "Rf1 Kd7 *");
    EXPECT_EQ(warnings_of(start), "");
    EXPECT_EQ(outline(start + "Rd7"), "Kf1 Kd7 *");
    EXPECT_EQ(outline(start + "(1. Th2)"), "Kf1 *") << "a variation shows the language too";
    EXPECT_THAT(outline("1. e4 e5 2. Nc4"), ::testing::HasSubstr("'Nc4' is illegal"));
}

TEST(PgnLanguages, ReadingsThatDifferNeedAChoice) {
    EXPECT_EQ(outline("1. Pf3 Pf6 *\n1. d4 *"),
              "line 1: the piece letters give different games in different languages: use --language en for "
              "English, or --language nl for Dutch | d4 *");
    EXPECT_EQ(read_all("1. e4 e5 2. Se2").at(0).error().subject, "de cs");
    EXPECT_EQ(outline("1. Pf3 Pf6", {.letters = find_piece_letters("nl")}), "Nf3 Nf6 *");
    EXPECT_EQ(outline("1. Pf3 Pf6", {.letters = find_piece_letters("en")}), "f3 f6 *");
    EXPECT_EQ(outline("1. e4 e5 2. Se2", {.letters = find_piece_letters("sk")}), "e4 e5 Be2 *");
}

TEST(PgnLanguages, AnErrorIsThatOfTheLanguageThatGotFurthest) {
    EXPECT_THAT(outline("1. Sf3 Sf6\n2. Lc4"),
                ::testing::StartsWith("line 2: reading the German 'Lc4', 'Bc4' is illegal"));
}

}  // namespace
}  // namespace parlor::chess::test
