#include "chess/coach/annotation.hpp"

#include <cstdio>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "chess/coach/reviewing.hpp"
#include "chess/pgn/pgn_reader.hpp"
#include "chess/pgn/pgn_writer.hpp"
#include "support/temporary_folder.hpp"

namespace parlor::chess::coach::test {
namespace {

using ::testing::ElementsAre;

PgnGame read_one(const std::string& text) {
    std::istringstream in(text);
    return PgnReader(in).next().value().value();
}

/// Of 1. f3 e5 2. g4 Qh4#.
Review fools_review(const Game& game) {
    const std::vector<Move>& moves = game.moves();
    return review_from(game, {{{20}, played("e4 e5").moves()},
                              {{-60}, {moves[1]}},
                              {{-60}, {move_in(game.positions()[2], "Nc3")}},
                              {mate_by(Color::Black, 1), {moves[3]}},
                              {{-mate_centipawns, 0}}});
}

TEST(Annotation, AddsEvaluationsGlyphsSentencesAndBetterLines) {
    const PgnGame game = read_one("1. f3 e5 2. g4 Qh4");
    std::string text = write_pgn(annotated(game, fools_review(game.game)));
    std::ranges::replace(text, '\n', ' ');
    EXPECT_THAT(
        text, ::testing::EndsWith(R"([Annotator "Parlor"] [WhiteAccuracy "26.0"] [BlackAccuracy "100.0"]  )"
                                  "1. f3 $6 {[%eval -0.60] Inaccuracy. Better was 1. e4 e5.} (1. e4 e5) "
                                  "1... e5 {[%eval -0.60]} "
                                  "2. g4 $4 {[%eval #-1] Blunder. This allows checkmate with Qh4#.} (2. Nc3) "
                                  "2... Qh4# 0-1  "));
}

TEST(Annotation, KeepsTheGamesOwnNotesAndReplacesAnEarlierReview) {
    const PgnGame game =
        read_one("1. f3 $5 {Mistake. Mine} (1. d4) e5 {[%eval 9.9] [%clk 0:01:00]} 2. g4 Qh4");
    const Review review = fools_review(game.game);
    const std::string once = write_pgn(annotated(game, review));
    const PgnGame again = read_one(once);
    EXPECT_THAT(again.notes.at(1).nags, ElementsAre(6)) << "a move has one judgement";
    EXPECT_EQ(again.notes.at(1).comments.back(), "Mistake. Mine");
    EXPECT_EQ(again.notes.at(1).variations.size(), 2);
    EXPECT_THAT(again.notes.at(2).comments, ElementsAre("[%eval -0.60]", "[%clk 0:01:00]"));
    EXPECT_EQ(write_pgn(annotated(again, review)), once);
}

TEST(Annotation, DoesNotRepeatAVariationThatTheGameHas) {
    const PgnGame game = read_one("1. f3 $1 $18 (1. e4 c5 {Mine}) e5 2. g4 Qh4");
    const Review review = fools_review(game.game);
    const std::string once = write_pgn(annotated(game, review));
    const PgnGame again = read_one(once);
    EXPECT_THAT(again.notes.at(1).nags, ElementsAre(6, 18));
    EXPECT_EQ(again.notes.at(1).variations, game.notes.at(1).variations);
    EXPECT_EQ(write_pgn(annotated(again, review)), once);
}

TEST(Annotation, PgnExtractReadsItWithoutComplaint) {
    const parlor::testing::TemporaryFolder folder;
    constexpr int games = 6;
    {
        std::ofstream file(folder.path() / "in.pgn");
        for (std::uint64_t seed = 1; seed <= games; ++seed) {
            const Game game = random_game(seed, 20);
            file << write_pgn(annotated({.game = game}, *review_game(game, {1000, 1}, never_stop)));
        }
    }
    const std::string command = fmt::format(
        "cd '{}' && PATH=$PATH:/usr/games pgn-extract -s in.pgn >out.pgn 2>complaints && "
        "test $(grep -c '^.Event' out.pgn) = {}",
        folder.path().string(), games);
    EXPECT_EQ(pclose(popen(command.c_str(), "r")), 0);
    EXPECT_EQ(parlor::testing::read_file(folder.path() / "complaints"), "");
}

}  // namespace
}  // namespace parlor::chess::coach::test
