#include "chess/coach/people.hpp"

#include <gtest/gtest.h>

#include "chess/engine/human/network.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::coach {
namespace {

/// A game of `plies` in which White's every move is likeliest at the learnt rating with that number.
std::vector<Analysis> white_plays_like(int number, int plies) {
    std::vector<Analysis> analyses(plies + 1);
    for (int ply = 0; ply < plies; ply += 2) {
        People& people = analyses[ply].people.emplace();
        for (int other = 0; other < human::learnt_ratings; ++other) {
            people.played.push_back(300'000 - 3000 * (other - number) * (other - number));
        }
    }
    return analyses;
}

TEST(PlayedRating, FollowsTheMovesAndGrowsSurerWithMoreOfThem) {
    const PlayedRating brief = played_rating(white_plays_like(2, 20), Color::White, Color::White).value();
    const PlayedRating longer = played_rating(white_plays_like(2, 200), Color::White, Color::White).value();
    EXPECT_NEAR(longer.rating, human::learnt_rating(2), 30);
    EXPECT_LT(longer.doubt, brief.doubt);
    EXPECT_FALSE(played_rating(white_plays_like(2, 18), Color::White, Color::White));
    EXPECT_FALSE(played_rating(white_plays_like(2, 200), Color::White, Color::Black));
}

TEST(People, AreAskedAtTheTaggedRatingWithinThoseLearnt) {
    const Review none;
    EXPECT_EQ(rating_for({.tags = {{"WhiteElo", "1432"}}}, none, Color::White), 1450);
    EXPECT_EQ(rating_for({.tags = {{"BlackElo", "2800"}}}, none, Color::Black), 2250);
    EXPECT_EQ(rating_for({.tags = {{"BlackElo", "?"}}}, none, Color::Black), 1450);
}

TEST(People, FindScholarsMateANaturalSlipOnlyAmongTheWeak) {
    const std::atomic<bool> stop = false;
    const Review review =
        review_game(test::played("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"), {.nodes = 2000}, stop).value();
    const People people = review.positions[5].people.value();
    EXPECT_GT(chance_at(people.played, 850), 2 * chance_at(people.played, 2250));
    EXPECT_GT(chance_at(people.best, 2250), chance_at(people.played, 2250));
    EXPECT_TRUE(review.positions[6].people.value().best.empty());
}

TEST(People, AnEasierMoveIsOfferedOnlyIfASearchFindsItAboutAsGood) {
    // Both promotions mate, and nobody would think of the rook.
    const Game game = test::played("h3", "3q2k1/2P2ppp/8/8/8/8/5PPP/R5K1 w - - 0 30");
    const std::atomic<bool> stop = false;
    Analyst analyst(stop);
    const auto easier = [&](const Game& played, std::string_view best, int centipawns) {
        const Analysis before{{centipawns}, {test::move_in(played.start(), best)}};
        return ask_people(played, 0, before, {-300}, analyst, 5000).value().easier;
    };
    EXPECT_EQ(easier(game, "cxd8=R", 900), test::move_in(game.start(), "cxd8=Q"));
    EXPECT_EQ(
        easier(test::played("Qh5", "r1bqkb1r/pppp1ppp/2n2n2/4p3/4P3/2N5/PPPP1PPP/R1BQKBNR w KQkq - 0 4"),
               "a3", 500),
        std::nullopt);
}

}  // namespace
}  // namespace parlor::chess::coach
