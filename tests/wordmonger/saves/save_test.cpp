#include "wordmonger/saves/save.hpp"

#include <functional>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "wordmonger/play/session.hpp"
#include "wordmonger/rules/scene.hpp"

namespace parlor::wordmonger {
namespace {

using testing::HasSubstr;

std::string complaint_about(const std::string& text) {
    const auto loaded = decode(text);
    return !loaded && loaded.error().kind == LoadError::Kind::Damaged ? loaded.error().message
                                                                      : "not damaged";
}

std::string save_with(const std::string& from, const std::string& to) {
    std::string text = encode(start_run(1).state);
    return text.replace(text.find(from), from.size(), to);
}

std::string save_after(const std::function<void(State&)>& spoil) {
    State state = start_run(1).state;
    spoil(state);
    return encode(state);
}

TEST(Save, KeepsEveryCondition) {
    State state = state_with({"cAt"});
    state.seed = ~0ULL;
    state.board[{0, 6}] = Tile{1, 'c', Condition::Bomb, 77};
    state.board[{2, 6}]->condition = Condition::Cracked;
    state.rush_ticks_left = 12;
    state.bird = Bird{40, 5};
    EXPECT_EQ(decode(encode(state)).value(), state);
}

TEST(Save, TellsANewerVersionFromDamage) {
    const auto loaded = decode(R"({"format":"parlor-wordmonger-run","version":99,"anything":[]})");
    ASSERT_FALSE(loaded);
    EXPECT_EQ(loaded.error().kind, LoadError::Kind::NewerVersion);
    EXPECT_THAT(loaded.error().message, HasSubstr("version 99"));
}

TEST(Save, RefusesWhatIsNoSavedRun) {
    EXPECT_THAT(complaint_about(""), HasSubstr("not valid JSON"));
    EXPECT_THAT(complaint_about(encode(start_run(1).state).substr(0, 900)), HasSubstr("not valid JSON"));
    EXPECT_THAT(complaint_about(std::string(20'000, '[') + std::string(20'000, ']')),
                HasSubstr("format is missing"));
    EXPECT_THAT(complaint_about(R"({"format":"chess","version":9})"), HasSubstr("format should be"));
    EXPECT_THAT(complaint_about(std::string(2'000'000, ' ')), HasSubstr("1 MiB"));
}

TEST(Save, NamesABadField) {
    EXPECT_THAT(complaint_about(save_with("\"level\":1", "\"level\":0")), HasSubstr("level should be"));
    EXPECT_THAT(complaint_about(save_with("\"level\":1", "\"level\":4294967297")),
                HasSubstr("level should be"));
    EXPECT_THAT(complaint_about(save_with("\"seed\":\"0", "\"seed\":\"-")), HasSubstr("seed should be"));
    EXPECT_THAT(complaint_about(save_with("\"over\"", "\"done\"")), HasSubstr("over is missing"));
    EXPECT_THAT(complaint_about(save_with("plain", "wet")), HasSubstr("tiles[0].condition"));
    EXPECT_THAT(complaint_about(save_with("\"gems\":[", "\"gems\":[1,")), HasSubstr("49 cells"));
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.reserve[0] = 'A'; })),
                HasSubstr("reserve"));
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.bonus.word = "a-b"; })),
                HasSubstr("bonus.word"));
}

TEST(Save, RefusesImpossibleHazards) {
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.bird = Bird{0, 7}; })),
                HasSubstr("bird.egg_column"));
    EXPECT_THAT(complaint_about(save_with("\"burnt_ticks\":0", "\"burnt_ticks\":1")),
                HasSubstr("burnt_ticks"));
}

TEST(Save, LoadsAndPlaysOnWithNumbersThatTheseRulesCouldNotReach) {
    State state = start_run(1, Mode::Daily).state;
    state.level = *last_level(Mode::Daily) + 1;
    state.reserve.assign(500, 'e');
    state.slides_since_rocket = rocket_free_slides + 1;
    state.long_word_streak = hattrick_words;
    state.rush_ticks_left = rush_ticks + 1;
    state.powers.word_thousandths = 9000;
    for (int column = 0; column <= most_bombs; ++column) {
        state.board[{column, 0}]->condition = Condition::Bomb;
        state.board[{column, 0}]->burnt_ticks = fuse_ticks + 1;
    }
    Scene scene{decode(encode(state)).value(), {}};
    EXPECT_EQ(scene.state, state);
    scene.wait(rush_ticks + 1);
    EXPECT_TRUE(scene.saw<RunOver>());
}

TEST(Save, UnderLaterRulesIsFromANewerRelease) {
    const Rules later{latest_rules().version + 1, latest_tuning};
    const auto loaded = decode(encode(start_run(1, Mode::Classic, later).state));
    ASSERT_FALSE(loaded);
    EXPECT_EQ(loaded.error().kind, LoadError::Kind::NewerVersion);
    EXPECT_THAT(loaded.error().message, HasSubstr(fmt::format("rules version {}", later.version)));
}

TEST(Save, WritesItsSixtyFourBitNumbersAsText) {
    State state = start_run(~0ULL).state;
    state.rolls = Random(0x8000'0000'0000'0001);
    EXPECT_THAT(encode(state), HasSubstr(R"("seed":"ffffffffffffffff")"));
    EXPECT_THAT(encode(state), HasSubstr(R"("rolls":"8000000000000001")"));
}

TEST(Save, RefusesAnImpossibleBoard) {
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.board[{0, 6}].reset(); })),
                HasSubstr("floats"));
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.board[{0, 0}].reset(); })),
                HasSubstr("gaps"));
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.board[{0, 0}]->id = 1; })),
                HasSubstr("same id"));
}

TEST(Save, WithAnyOneByteChangedIsRefusedWithAReasonOrPlaysOn) {
    const ListLexicon lexicon{"cat"};
    const std::string whole = encode(start_run(1).state);
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        std::string text = whole;
        text[random.below(static_cast<int>(text.size()))] = random.pick(std::string_view("019-.ez\"[{,\xff"));
        if (const auto loaded = decode(text)) {
            EXPECT_EQ(step(*loaded, {}, lexicon).state.run.ticks, loaded->run.ticks + 1);
        } else {
            EXPECT_THAT(loaded.error().message, HasSubstr("the saved run"));
        }
    }
}

TEST(Save, UnderAnotherLexiconLosesABombThatNoLongerHasAWord) {
    State state = crowded_state_with({"cat"});
    state.board[{0, 3}] = Tile{1, 'c', Condition::Bomb, fuse_ticks - 1};
    state.board_changed = false;
    const ListLexicon without_cat{"tax"};
    Session session(decode(encode(state)).value(), without_cat);
    EXPECT_EQ(only<BombFizzled>(session.advance(1).events).size(), 1U);
    EXPECT_FALSE(session.state().over);
}

}  // namespace
}  // namespace parlor::wordmonger
