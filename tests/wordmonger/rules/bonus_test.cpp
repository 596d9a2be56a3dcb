#include "wordmonger/rules/bonus.hpp"

#include <utility>

#include <gtest/gtest.h>

#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

TEST(Bonus, IsPickedByTheTimerFromWhatTheBoardCanSpellAndExpires) {
    Scene scene{crowded_state_with({"tac"}), {}};
    scene.lexicon.add_bonus("cat");
    scene.lexicon.add_bonus("tact");
    scene.wait(latest_tuning.bonus_wait_ticks - 1);
    EXPECT_FALSE(scene.saw<BonusStarted>());
    scene.wait(1);
    EXPECT_EQ(scene.first<BonusStarted>().word, "cat");
    scene.wait(latest_tuning.bonus_life_ticks - 1);
    EXPECT_EQ(scene.state.bonus.word, "cat");
    scene.wait(1);
    EXPECT_EQ(scene.first<BonusEnded>().reason, BonusEnd::Expired);
    EXPECT_EQ(scene.state.bonus, Bonus{});
}

TEST(Bonus, IsALittleAboveThePlayersWordPower) {
    for (const auto& [power, word] : {std::pair{0, "cat"}, {2500, "act"}, {5000, "tax"}}) {
        Scene scene{crowded_state_with({"tac"}), {}};
        scene.lexicon.add_bonus("cat", 18);
        scene.lexicon.add_bonus("act", 30);
        scene.lexicon.add_bonus("tax", 42);
        scene.state.powers.word_thousandths = power;
        scene.wait(latest_tuning.bonus_wait_ticks);
        EXPECT_EQ(scene.state.bonus.word, word);
    }
}

TEST(Bonus, ClearsWhenItsLettersAreGone) {
    Scene scene{crowded_state_with({"catdog"}), {"cat", "cot", "dog"}};
    scene.state.bonus.word = "cot";
    scene.play(SubmitWord{{3, 3}, {5, 3}});
    scene.wait(1);
    EXPECT_EQ(scene.first<BonusEnded>(), (BonusEnded{"cot", BonusEnd::LettersGone}));
}

TEST(Bonus, ClearsWhenRushStartsAndStaysAway) {
    Scene scene{state_with({"cat"}), {}};
    scene.lexicon.add_bonus("cat");
    scene.state.bonus.word = "cat";
    scene.wait(seconds(15));
    EXPECT_EQ(scene.first<BonusEnded>().reason, BonusEnd::Rush);
    scene.state.bonus.ticks = latest_tuning.bonus_wait_ticks;
    scene.wait(seconds(29));
    EXPECT_FALSE(scene.saw<BonusStarted>());
}

TEST(Bonus, ClearsWhenTheLevelEnds) {
    Scene scene{state_with({"cat"}), {}};
    scene.state.bonus.word = "cat";
    scene.wait(seconds(15));
    EXPECT_EQ(scene.first<BonusEnded>().reason, BonusEnd::LevelEnded);
}

}  // namespace
}  // namespace parlor::wordmonger
