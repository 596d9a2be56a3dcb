#include "tools/chess/tuning/tuner.hpp"

#include <gtest/gtest.h>

#include "chess/engine/strong/evaluation/evaluation.hpp"
#include "chess/engine/strong/evaluation/term_sum.hpp"
#include "chess/positions.hpp"
#include "tools/chess/adjudication.hpp"

namespace parlor::chess::tools {
namespace {

std::vector<Sample> self_played(std::uint64_t seed) {
    strong::Engine engine({.hash_megabytes = 1});
    return play_itself(engine, 100, seed);
}

TEST(SelfPlay, RepeatsForASeedAndItsLinesReadBack) {
    const std::vector<Sample> samples = self_played(1);
    ASSERT_FALSE(samples.empty());
    EXPECT_EQ(samples, self_played(1));
    EXPECT_NE(samples, self_played(2));
    for (const Sample& sample : samples) {
        EXPECT_EQ(parse_sample(to_line(sample)).value(), sample);
    }
    EXPECT_TRUE(parse_sample("8/8/8/8/8/8/8/K6k w;12;1 \t"));
    EXPECT_FALSE(parse_sample("8/8/8/8/8/8/8/K6k w;12"));
    EXPECT_FALSE(parse_sample("8/8/8/8/8/8/8/K6k w;12;3"));
}

TEST(Tuner, ModelsTheEnginesEvaluation) {
    Tuner tuner(strong::tuned_weights, 0);
    strong::Evaluator evaluate;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Sample sample{test::random_game(seed, static_cast<int>(seed)).position()};
        const std::size_t place = tuner.size();
        tuner.add_game({&sample, 1});
        if (tuner.size() > place) {
            const int sign = sample.position.side_to_move() == Color::White ? 1 : -1;
            EXPECT_NEAR(tuner.value(place), sign * evaluate(sample.position), 3) << to_fen(sample.position);
        }
    }
    EXPECT_GT(tuner.size(), 100U);
}

TEST(Tuner, LearnsFromNothingThatAQueenIsWorthHaving) {
    Tuner tuner({}, 1);
    const Sample won{test::at("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"), 0, 2};
    tuner.add_game({&won, 1});
    Random random(1);
    const double first_error = tuner.improve(1, random);
    for (int pass = 0; pass < 300; ++pass) {
        tuner.improve(1, random);
    }
    EXPECT_LT(tuner.improve(1, random), first_error / 2);
    EXPECT_GT(tuner.weights()[strong::slot(strong::Term::Material, index(PieceType::Queen))].middle, 100);
}

TEST(Adjudicator, RulesOnlyWhileBothSidesAgree) {
    const Position white = Position::initial();
    const Position black = test::played("e4").position();
    Adjudicator agreed;
    Adjudicator disputed;
    for (int ply = 2; ply <= Adjudicator::won_plies; ply += 2) {
        EXPECT_FALSE(agreed.consider(white, Score{-600}));
        const auto ruling = agreed.consider(black, Score{600});
        EXPECT_EQ(ruling && ruling->winner == Color::Black, ply == Adjudicator::won_plies);
        EXPECT_FALSE(disputed.consider(white, Score{600}));
        EXPECT_FALSE(disputed.consider(black, Score{600}));
    }
}

}  // namespace
}  // namespace parlor::chess::tools
