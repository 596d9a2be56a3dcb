#include "tools/chess/tuning/network_trainer.hpp"

#include <gtest/gtest.h>

#include "chess/engine/strong/network/network_evaluator.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::tools {
namespace {

TEST(NetworkTrainer, LearnsWhoWonAndItsRoundedNetworkAgrees) {
    NetworkTrainer trainer(1);
    const std::array samples{Sample{test::played("e4 e5 Nf3").position(), 0, 2},
                             Sample{test::played("d4 d5 c4 e6 Kd2 Nf6").position(), 0, 0}};
    for (const Sample& sample : samples) {
        trainer.add_game({&sample, 1});
    }
    std::vector<double> errors;
    trainer.learn({.passes = 30}, [&](double error) { errors.push_back(error); });
    EXPECT_LT(errors.back(), errors.front() / 2);

    const strong::Network network(trainer.rounded());
    strong::NetworkEvaluator evaluate(network);
    for (const Sample& sample : samples) {
        // In both, the side to move loses.
        EXPECT_LT(evaluate(sample.position), -100);
        EXPECT_NEAR(evaluate(sample.position), trainer.value(sample.position), 8);
    }
}

TEST(NetworkTrainer, LeavesOutKnownEndings) {
    NetworkTrainer trainer(1);
    const std::array game{Sample{test::at("7k/8/8/8/8/8/8/1NB1K3 b")},
                          Sample{test::at("4kb2/8/8/8/8/8/8/R3K3 w")}, Sample{Position::initial()}};
    trainer.add_game(game);
    EXPECT_EQ(trainer.size(), 1U);
}

TEST(SelfPlay, TargetsBlendTheSearchesWithTheResult) {
    const std::vector game(2, Sample{Position::initial(), 0, 2});
    EXPECT_EQ(targets_of(game, 0.5, 100), (std::vector{0.625, 0.75}));
}

}  // namespace
}  // namespace parlor::chess::tools
