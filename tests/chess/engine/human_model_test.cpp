#include <cmath>
#include <numeric>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "chess/engine/human/first_moves.hpp"
#include "chess/engine/human/model.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

human::Forecast forecast_of(const Game& game, int rating) {
    const SearchRequest request = request_for(game);
    return human::Model().foresee({request.position, request.history, request.recent}, rating);
}

double chance_of(const Game& game, std::string_view move, int rating) {
    const human::Forecast forecast = forecast_of(game, rating);
    const auto place =
        std::ranges::find(forecast.moves, move_in(game.position(), move)) - forecast.moves.begin();
    return static_cast<double>(forecast.chances()[place]) / human::certainty;
}

TEST(HumanModel, ChancesAreTheSoftmaxOfTheScores) {
    const std::vector scores{700, 0, -300, 699, -20'000};
    const std::vector<int> chances = human::chances_of(scores);
    const auto weight = [](int score) { return std::exp(static_cast<double>(score) / human::score_unit); };
    const double total = std::transform_reduce(scores.begin(), scores.end(), 0.0, std::plus(), weight);
    for (std::size_t move = 0; move < scores.size(); ++move) {
        EXPECT_NEAR(chances[move], human::certainty * weight(scores[move]) / total, 2);
        EXPECT_GT(chances[move], 0);
    }
}

TEST(HumanModel, GivesEveryLegalMoveOfAnyPositionAChance) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const Game game = random_game(seed, static_cast<int>(seed % 100));
        RC_PRE(game.position().has_legal_move());
        const std::vector<int> chances = forecast_of(game, 400 + static_cast<int>(seed % 2100)).chances();
        RC_ASSERT(chances.size() == game.position().legal_moves().size());
        RC_ASSERT(std::abs(std::reduce(chances.begin(), chances.end()) - human::certainty) <=
                  std::ssize(chances));
    }));
}

TEST(HumanModel, CopesWithABoardFullOfQueens) {
    const Game game(at("kn6/nb6/2qqqq2/2QqQqq1/2qQqQQ1/2QQQQ2/6BN/6NK w"));
    EXPECT_EQ(forecast_of(game, 1500).scores.size(), game.position().legal_moves().size());
}

TEST(HumanModel, ExpectsStrongerPlayersToFindMore) {
    EXPECT_GT(chance_of(played("e4 d5 Qg4"), "Bxg4", 2000),
              1.5 * chance_of(played("e4 d5 Qg4"), "Bxg4", 900));
    EXPECT_GT(chance_of(played("e4 e5"), "Qh5", 900), 2 * chance_of(played("e4 e5"), "Qh5", 2000));
}

TEST(HumanModel, CalculatesThatAnAttackedQueenCanStepAway) {
    const Game game = played("e4 d5 exd5 Qxd5 Qf3 Nf6 Qxd5");
    const human::Forecast forecast = forecast_of(game, 400);
    ASSERT_GT(forecast.candidates.size(), 1U);
    for (const human::Candidate& candidate : forecast.candidates) {
        const int worth = forecast.moves[candidate.place] == move_in(game.position(), "Nxd5") ? 0 : -950;
        EXPECT_THAT(candidate.values, ::testing::Each(::testing::AllOf(::testing::Gt(worth - 200),
                                                                       ::testing::Lt(worth + 200))));
    }
}

TEST(HumanModel, LooksAtTheLastMoves) {
    const Game game = played("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4");
    EXPECT_NE(forecast_of(game, 1000).scores, forecast_of(Game(game.position()), 1000).scores);
}

TEST(HumanModel, BlendsLearntRatingsAndGoesOnBelowThem) {
    const auto at_rating = [](int rating) {
        return human::blend_ratings(rating, [](int number) { return std::vector{number * number * 100}; })
            .front();
    };
    EXPECT_EQ(at_rating(1050), 100);
    EXPECT_EQ(at_rating(1150), 250);
    EXPECT_EQ(at_rating(650), -300);
    EXPECT_EQ(at_rating(2500), 4900);
}

TEST(HumanModel, TheTableOfFirstMovesIsThatOfTheNetworks) {
    human::Model model;
    EXPECT_THAT(human::built_in_first_moves(),
                ::testing::ElementsAreArray(human::tabulate_first_moves(model)));
    EXPECT_TRUE(human::first_move_scores(played("Nf3").position(), 1000));
    EXPECT_FALSE(human::first_move_scores(at("4k3/8/8/8/8/8/8/R3K3 w"), 1000));
}

TEST(HumanModel, FitsInAMegabyteAndRefusesOtherWeights) {
    const auto [intuition, calculation] = human::built_in_weights();
    EXPECT_LE(intuition.size() + calculation.size() + human::built_in_first_moves().size(), 1'000'000U);
    EXPECT_THROW(human::Model({{}, calculation}), std::runtime_error);
    EXPECT_THROW(human::Model({calculation, intuition}).foresee({Position::initial(), {}, {}}, 1000),
                 std::runtime_error);
}

// The features and the searches are part of what the weights were fitted to. If this fails, train them again.
TEST(HumanModel, HasTheScoresThatItWasTrainedFor) {
    std::uint64_t signature = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        for (const int score : forecast_of(random_game(seed, 14), 1500).scores) {
            signature = Random(signature + score).next();
        }
    }
    EXPECT_EQ(signature, 12971146396238010949U);
}

}  // namespace
}  // namespace parlor::chess::test
