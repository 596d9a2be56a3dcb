#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "chess/engine/strong/evaluation/evaluation.hpp"
#include "chess/engine/strong/network/network_evaluator.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

strong::Row random_row(Random& random, int largest) {
    strong::Row row{};
    for (std::int16_t& unit : row.units) {
        unit = static_cast<std::int16_t>(random.between(-largest, largest));
    }
    return row;
}

TEST(NetworkKernels, AllGiveThePlainOnesNumbersEvenWhereSumsWrap) {
    const std::vector<strong::Kernels> all = strong::available_kernels();
    ASSERT_EQ(all.front().name, "plain");
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        Random random(seed);
        const int largest = seed % 2 == 0 ? INT16_MAX : 100;
        const std::vector rows{random_row(random, largest), random_row(random, largest),
                               random_row(random, largest)};
        const strong::Row weights = random_row(random, strong::largest_output_weight);
        std::vector<strong::Input> inputs(random.below(20));
        for (strong::Input& input : inputs) {
            input = {static_cast<std::uint16_t>(random.below(3)),
                     static_cast<std::int16_t>(random.between(-2, 9))};
        }
        strong::Row expected{};
        all.front().add_inputs(expected, rows[0], rows.data(), inputs);
        for (const strong::Kernels& kernels : all) {
            strong::Row sum = rows[0];
            kernels.add_inputs(sum, sum, rows.data(), inputs);
            RC_ASSERT(sum.units == expected.units);
            RC_ASSERT(kernels.output(sum, rows[1], weights) == all.front().output(sum, rows[1], weights));
        }
    }));
}

TEST(NetworkEvaluation, DependsOnNeitherColourNorKernelsNorWhatCameBefore) {
    const strong::Network& network = strong::built_in_network();
    strong::NetworkEvaluator following(network);
    strong::NetworkEvaluator jumping(network, strong::available_kernels().front());
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        const Game game = random_game(seed, static_cast<int>(seed % 150));
        for (const Position& position : game.positions()) {
            const int value = following(position);
            RC_ASSERT(value == jumping(position));
            RC_ASSERT(value == jumping(mirrored(position)));
        }
        RC_ASSERT(following(game.position()) == strong::NetworkEvaluator(network)(game.position()));
    }));
}

TEST(NetworkEvaluation, CorrectsTheTermsExceptWhereTheEndingIsKnown) {
    strong::NetworkEvaluator corrected(strong::built_in_network());
    strong::Evaluator plain;
    const Position open = played("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5").position();
    EXPECT_NE(corrected(open), plain(open));
    for (const char* fen : {"7k/8/8/7P/8/8/8/3BK3 w", "7k/8/8/8/8/8/8/1NB1K3 b", "4kb2/8/8/8/8/8/8/R3K3 w"}) {
        EXPECT_EQ(corrected(at(fen)), plain(at(fen))) << fen;
    }
}

TEST(NetworkEvaluation, HasRoomForTheMostPiecesThatCanAttackAtOnce) {
    strong::NetworkEvaluator evaluate(strong::built_in_network());
    const Position crowded = at("knrbqqqq/nr6/bqqqqq2/8/8/2QQQQQB/6RN/QQQQBRNK w");
    EXPECT_EQ(evaluate(crowded), evaluate(mirrored(crowded)));
}

TEST(Network, RefusesWeightsOfAnotherSize) {
    EXPECT_THROW(strong::Network(std::vector<std::uint8_t>(10)), std::runtime_error);
    EXPECT_LE(strong::Network::size_in_bytes, 1'000'000U);
}

}  // namespace
}  // namespace parlor::chess::test
