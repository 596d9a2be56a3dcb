#include <array>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "chess/notation/fen.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "chess/pgn/reading.hpp"

namespace parlor::chess::test {
namespace {

TEST(PgnQuirks, MoveNumbersAndSpacesMayBeWrittenAnyWay) {
    for (const char* text :
         {"1.e4 e5 2.Nf3", "1 e4 e5 2 Nf3", "e4 e5 Nf3", "1) e4 e5 2) Nf3", "1.e4, e5, 2.Nf3.",
          "1. e4 1... e5 2. Nf3", "1. e4\n1. ... e5\n2. Nf3", "1. e4 1…e5 2Nf3", "e2e4 e7e5 g1f3",
          "1.\u00A0e4\u2009e5\u200B\t2.\u202FNf3", "1. e2–e4 e7-e5\r2. ♘g1—f3\r\n\x1A",
          "1. e4\n% e6\ne5 ; d5 {\n2. Nf3", "01. e4 e5 02. Nf3"}) {
        EXPECT_EQ(outline(text), "e4 e5 Nf3 *") << text;
    }
}

TEST(PgnQuirks, CastlingMayBeSpeltAnyWay) {
    const std::string start = "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq -\"] 1. ";
    for (const char* moves : {"0-0 0-0-0", "o-o o-o-o", "O–O O—O—O", "0‑0 0−0−0", "OO OOO", "00 000",
                              "e1g1 e8c8", "O - O O - O - O", "О-О О-О-О", "e1h1 e8a8", "0-0!? 1...0-0-0+"}) {
        EXPECT_EQ(outline(start + moves + " 0-1"), "O-O O-O-O 0-1") << moves;
    }
}

TEST(PgnQuirks, PromotionAndEnPassantMayBeSpeltAnyWay) {
    for (const std::string move : {"a8=N", "a8N", "a8(N)", "a8/N", "a7a8n", "a8=♘"}) {
        EXPECT_EQ(outline("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] " + move), "a8=N *");
    }
    for (const std::string move :
         {"exd6 e.p.", "exd6e.p.", "exd6ep", "exd6 ep", "e:d6 (e.p.)", "e×d6 e. p."}) {
        EXPECT_EQ(outline("1. e4 a6 2. e5 d5 3. " + move + " e6"), "e4 a6 e5 d5 exd6 e6 *");
    }
}

TEST(PgnQuirks, ResultsMayBeSpeltAnyWay) {
    for (const std::string draw : {"1/2-1/2", "½-½", "½–½", "1/2", "1/2 - 1/2", "0.5-0.5", "0,5:0,5"}) {
        EXPECT_EQ(outline("1. e4 " + draw), "e4 1/2-1/2");
        EXPECT_EQ(outline("[Result \"" + draw + "\"] 1. e4"), "e4 1/2-1/2");
    }
    for (const std::string win : {"1-0", "1–0", "1:0", "1 - 0", "(1-0)", "1-0 1-0", "1-0 Black resigned"}) {
        EXPECT_EQ(outline("1. e4 " + win), "e4 1-0");
    }
    EXPECT_EQ(outline("1. f3 e5 2. g4 Qh4#*"), "f3 e5 g4 Qh4# 0-1");
}

TEST(PgnQuirks, GlyphsBecomeNumbers) {
    const PgnGame game = first_game("1. e4!? N += e5?? ± 2. Nf3$1+- ∞ *");
    EXPECT_EQ(game.notes.at(1).nags, (std::vector{5, 146, 14}));
    EXPECT_EQ(game.notes.at(2).nags, (std::vector{4, 16}));
    EXPECT_EQ(game.notes.at(3).nags, (std::vector{1, 18, 13}));
}

TEST(PgnQuirks, TagValuesSurviveLooseQuoting) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"([Site "a \"b\" \\"])", R"(a "b" \)"},
        {R"([Site "The "Open" [A]"])", R"(The "Open" [A])"},
        {R"([Site "C:\games\"])", R"(C:\games\)"},
        {"[ Site  “a” ]", "a"},
        {"[Site 'a']", "a"},
        {"[Site a b]", "a b"},
        {"[Site \"a\"", "a"},
        {"[Site \"a]", "a"},
        {"[Site \"a\nb\"]", "a b"},
        {"[site \"{a; (b\"]", "{a; (b"}};
    for (const auto& [tag, value] : cases) {
        EXPECT_EQ(first_game(tag + "\n1. e4 *").tag("Site"), value) << tag;
        EXPECT_EQ(outline(tag + "\n1. e4 *"), "e4 *") << tag;
    }
}

TEST(PgnQuirks, GamesAreToldApartWithOrWithoutResultsAndTags) {
    for (const char* text :
         {"[A \"\"] 1. e4 e5 *[A \"\"] 1. d4 *", "[A \"\"]\n\n[B \"\"]\ne4 e5\n[A \"\"]\nd4",
          "1. e4 e5 * 1. d4 *", "1. e4 e5\n\n1. d4", "e4 e5 *\nd4 *",
          "1. e4 e5 *\x1A\uFEFF[A \"\"]\n; note\n[B \"\"] d4"}) {
        EXPECT_EQ(outline(text), "e4 e5 * | d4 *") << text;
    }
    EXPECT_EQ(outline("[Event \"a\"]\n\n[Event \"b\"]\n1. d4"), "* | d4 *");
}

TEST(PgnQuirks, ProseAroundGamesIsNotAGame) {
    for (const std::string prose : {"Try 1. e4 e5 (or not :-)", "e4 openings", "1. First round [see below]",
                                    "-----", "; saved", "{ a note }", "Final score 1-0"}) {
        EXPECT_EQ(outline(fmt::format("{0}\n[A \"\"] 1. d4 *\n\n{0}\n", prose)), "d4 *") << prose;
    }
    EXPECT_EQ(outline("My game: 1. e4 e5 1-0"), "e4 e5 1-0");
}

TEST(PgnQuirks, CommentsAndVariationsMayHoldAnything) {
    EXPECT_EQ(outline("1. e4 {1-0 ( ;\n\n[%clk 0:01]\n[Event \"quoted\"]\n} e5 (1... -- 2. d4 *) *"),
              "e4 e5 *");
}

TEST(PgnQuirks, TheMainLineMayPass) {
    for (const std::string pass : {"--", "Z0", "0000", "null"}) {
        const PgnGame game = first_game("1. e4 " + pass + " 2. Nf3 *");
        EXPECT_EQ(to_fen(game.game.position()),
                  "rnbqkbnr/pppppppp/8/8/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 2 2");
        EXPECT_THAT(write_pgn(game), ::testing::EndsWith("1. e4 -- 2. Nf3 *\n\n"));
    }
}

TEST(PgnQuirks, ABadMoveInAVariationCostsOnlyThatVariation) {
    const std::string text = "1. e4 (1. d4 d5 (1... Bb4 2. c3 (2. a3)) 2. c4) (1. c4\noops) (1. f4) e5 *";
    EXPECT_THAT(write_pgn(first_game(text)),
                ::testing::EndsWith("1. e4 (1. d4 d5 2. c4) (1. f4) 1... e5 *\n\n"));
    EXPECT_THAT(warnings_of(text),
                ::testing::MatchesRegex(
                    "line 1: a variation was left out: 'Bb4' is illegal.* \\| line 2: .*'oops'.*"));
}

TEST(PgnQuirks, AwardedResultsAreNeitherDrawsNorMoves) {
    const std::string moves = "e4 e5 Nf3 Nf6 Bc4 Bc5 ";
    const std::vector<std::array<std::string, 3>> cases{
        {"0-0", "0-0", "*"},   {"0:0", "0-0", "*"},     {"-/-", "0-0", "*"},     {"1/2-0", "1/2-0", "*"},
        {"0-½", "0-1/2", "*"}, {"0-1/2", "0-1/2", "*"}, {"0.5-0", "1/2-0", "*"}, {"1-1", "1-1", "*"},
        {"+/-", "+/-", "1-0"}, {"-/+", "-/+", "0-1"},   {"+-", "+/-", "1-0"}};
    for (const auto& [written, award, result] : cases) {
        for (const std::string& closing :
             {written, written + " {forfeit}", std::string("*"), std::string()}) {
            const std::string text =
                fmt::format("[Result \"{}\"]\n{}{}\n\n[A \"\"] d4", written, moves, closing);
            EXPECT_EQ(outline(text), fmt::format("{}{} | d4 *", moves, result)) << text;
            EXPECT_THAT(warnings_of(text), ::testing::HasSubstr("the result " + award));
            EXPECT_EQ(first_game(write_pgn(first_game(text))).tag("AwardedResult"), award);
        }
    }
    EXPECT_EQ(outline("[Result \"0-0\"] " + moves + "0-0 0-0"), moves + "O-O *");
    EXPECT_EQ(outline(moves + "0-0"), moves + "O-O *");
    EXPECT_EQ(first_game("1. e4 +/-").notes.at(1).nags, std::vector{16});
}

TEST(PgnQuirks, MarkupAroundAndWithinAGameIsPassedOver) {
    for (const char* text :
         {"[pgn]\n[A \"\"]\n1. e4 e5\n[/pgn]\nWhat now?", "Look: [PGN height=300]1. e4 e5[/PGN] What now?",
          "```pgn\n1. e4 e5\n```\nWhat now?", "I played `1. e4 e5` and lost",
          "<pre class=\"game\">[A &quot;&quot;]<br>1.&nbsp;e4 <b>e5</b></pre><p>What now?</p>",
          "> [A \"\"]\n>\n> 1. e4\n> e5", "[code]&#91;A &#x22;&#x22;&#93; 1. e4 1&hellip; e5[/code]"}) {
        EXPECT_EQ(outline(text), "e4 e5 *") << text;
    }
    EXPECT_EQ(outline("[pgn]1. e4 e5[/pgn] or [pgn]1. d4 d5[/pgn]"), "e4 e5 * | d4 d5 *");
    EXPECT_EQ(first_game("[Code \"a\"] [Site \"Caf&eacute; &amp; R&D; &yuml;\"] *").tags,
              (std::vector<PgnTag>{{"Code", "a"}, {"Site", "Café & R&D; ÿ"}}));
}

TEST(PgnQuirks, TextGlyphsAndInnerBracesAreNotes) {
    const PgnGame game = first_game("1. e4 D (RR 1. d4) e5 {a {b {c}} d} 2. Nf3 {e { f} Nc6 {g} *");
    EXPECT_EQ(game.notes.at(1).nags, std::vector{201});
    EXPECT_EQ(game.notes.at(1).variations.at(0).notes.at(1).nags, std::vector{145});
    EXPECT_EQ(game.notes.at(2).comments.at(0), "a {b {c}} d");
    EXPECT_EQ(game.notes.at(3).comments.at(0), "e { f");
}

TEST(PgnExport, KeepsACommandOnOneLineAndEntitiesAsText) {
    for (std::size_t padding = 50; padding < 80; ++padding) {
        const PgnGame game =
            first_game("1. e4 {" + std::string(padding, 'x') + " [%clk\n0:03:00] [%eval 1] &amp;amp;}");
        EXPECT_THAT(write_pgn(game), ::testing::AllOf(::testing::HasSubstr("[%clk 0:03:00]"),
                                                      ::testing::HasSubstr("[%eval 1]")));
        EXPECT_EQ(first_game(write_pgn(game)).notes, game.notes);
    }
}

}  // namespace
}  // namespace parlor::chess::test
