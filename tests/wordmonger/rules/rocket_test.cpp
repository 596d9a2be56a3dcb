#include "wordmonger/rules/hazards/rocket.hpp"

#include <cstdint>

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

constexpr SlideTile first_two_swapped{{0, 6}, {1, 6}};

/// Slides until a rocket comes, and returns the number of the slide that brought it.
int slides_until_rocket(Scene& scene) {
    int slides = 0;
    scene.events.clear();
    for (; slides < 1000 && !scene.saw<RocketFired>(); ++slides) {
        scene.play(first_two_swapped);
    }
    return slides;
}

TEST(Rocket, NeverComesInSevenSlidesAndThenAnswersOneSlideInFive) {
    Scene scene{state_with({"abcdefg"}), {}};
    constexpr int rockets = 4000;
    int on_the_eighth = 0;
    int risky_slides = 0;
    for (int rocket = 0; rocket < rockets; ++rocket) {
        const int slides = slides_until_rocket(scene);
        ASSERT_GE(slides, 8);
        on_the_eighth += slides == 8 ? 1 : 0;
        risky_slides += slides - 7;
    }
    // Each margin is three standard errors.
    EXPECT_NEAR(1.0 * on_the_eighth / rockets, 0.2, 0.019);
    EXPECT_NEAR(1.0 * rockets / risky_slides, 0.2, 0.0085);
}

TEST(Rocket, ExchangesTwoTilesButNeverALockAndBreaksNothing) {
    int cracked_tiles_moved = 0;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Scene scene{state_with({"abCDEFg"}), {}};
        scene.state.rolls = Random::stream(seed, 0);
        scene.state.board[{6, 6}]->condition = Condition::Cracked;
        slides_until_rocket(scene);
        const std::vector<TileMove> moves = scene.first<RocketFired>().moves;
        ASSERT_EQ(moves.size(), 2U);
        EXPECT_NE(moves[0].from, moves[1].from);
        EXPECT_EQ(scene.state.board[moves[0].from], moves[1].tile);
        EXPECT_EQ(scene.state.board[moves[1].from], moves[0].tile);
        EXPECT_EQ(rows_of(scene.state.board)[0].substr(2, 4), "CDEF");
        cracked_tiles_moved += scene.state.board.has_tile({6, 6}, Condition::Cracked) ? 0 : 1;
    }
    EXPECT_GT(cracked_tiles_moved, 0);
}

TEST(Rocket, DoesNotCountARefusedSlide) {
    Scene scene{state_with({"aB"}), {}};
    scene.play(first_two_swapped);
    EXPECT_EQ(scene.state.slides_since_rocket, 0);
}

TEST(Rocket, CountRestartsWithTheLevel) {
    Scene scene{state_with({"ab"}), {}};
    scene.play(first_two_swapped);
    EXPECT_EQ(scene.state.slides_since_rocket, 1);
    scene.wait(seconds(15));
    EXPECT_EQ(scene.state.slides_since_rocket, 0);
}

}  // namespace
}  // namespace parlor::wordmonger
