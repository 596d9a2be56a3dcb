#include "chess/coach/settling.hpp"

#include <gtest/gtest.h>

#include "chess/coach/analyst.hpp"
#include "chess/coach/reviewing.hpp"

namespace parlor::chess::coach::test {
namespace {

constexpr std::uint64_t ordinary_nodes = 1000;

/// Whether a search whose depths had these values has had enough after `nodes`.
bool is_enough(const std::vector<int>& values, std::uint64_t nodes, std::optional<Evaluation> to_beat = {}) {
    Settling settling(at(start_fen), ordinary_nodes, to_beat);
    bool enough = false;
    for (const int value : values) {
        enough = settling.is_enough({.score = {value}, .nodes = nodes});
    }
    return enough;
}

Score steadied(const std::vector<int>& values, std::optional<int> mate_in = {}) {
    Settling settling(at(start_fen), ordinary_nodes);
    for (const int value : values) {
        settling.is_enough({.score = {value}});
    }
    return settling.steadied({values.back(), mate_in});
}

TEST(Settling, AValueThatMovesGetsMoreNodesUpToALimit) {
    EXPECT_FALSE(is_enough({30, 30, 30, 30}, 400));
    EXPECT_TRUE(is_enough({30, 30, 30, 30}, 500));
    EXPECT_FALSE(is_enough({30, 30, 30, 60}, 1000));
    EXPECT_TRUE(is_enough({30, 30, 30, 60}, 2000));
    EXPECT_FALSE(is_enough({30, 30, 30, 900}, 2999));
    EXPECT_TRUE(is_enough({30, 30, 30, 900}, 3000));
}

TEST(Settling, ASwingIsForgottenAfterFourDepths) {
    EXPECT_FALSE(is_enough({300, 30, 30, 30}, 500));
    EXPECT_TRUE(is_enough({300, 30, 30, 30, 30}, 500));
}

TEST(Settling, ARivalThatIsOutOfTheRunningNeedNotSettle) {
    const std::vector values{-300, -200, -400, -250};
    EXPECT_TRUE(is_enough(values, 500, Evaluation{0}));
    EXPECT_FALSE(is_enough(values, 500, Evaluation{-400}));
}

TEST(Settling, SmoothsNoiseButKeepsADiscoveryADrawAndAMate) {
    EXPECT_EQ(steadied({60, 60, 100}), Score{84});
    EXPECT_EQ(steadied({20, 20, 500}), Score{476});
    EXPECT_EQ(steadied({200, 200, 0}), Score{0});
    EXPECT_EQ(steadied({200, 200, 30'000}, 3), (Score{30'000, 3}));
}

TEST(Settling, AnAnalystSpendsLessOnADeadDrawThanOnASacrifice) {
    const auto nodes_for = [](const Position& position) {
        Analyst analyst(never_stop);
        analyst.let_values_settle();
        analyst.best_play(position, {}, 10'000);
        return analyst.nodes_searched();
    };
    EXPECT_LT(nodes_for(at("8/8/8/3k4/8/8/2N1N3/4K3 w - - 0 1")), 10'000U);
    EXPECT_GT(nodes_for(at("rn2kb1r/p3qppp/5n2/1p2p1B1/2B1P3/1Q6/PPP2PPP/R3K2R w KQkq - 0 11")), 10'000U);
}

}  // namespace
}  // namespace parlor::chess::coach::test
