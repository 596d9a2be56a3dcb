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
    const auto loaded = decode(R"({"format":"parlor-wordmonger-run","version":2,"anything":[]})");
    ASSERT_FALSE(loaded);
    EXPECT_EQ(loaded.error().kind, LoadError::Kind::NewerVersion);
    EXPECT_THAT(loaded.error().message, HasSubstr("version 2"));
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
    EXPECT_THAT(complaint_about(save_with("\"seed\":1", "\"seed\":-1")), HasSubstr("seed should be"));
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
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.slides_since_rocket = 8; })),
                HasSubstr("slides_since_rocket"));
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.count(&Figures::tiles_broken); })),
                HasSubstr("more tiles"));
}

TEST(Save, RefusesAnImpossibleBoard) {
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.board[{0, 6}].reset(); })),
                HasSubstr("floats"));
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.board[{0, 0}].reset(); })),
                HasSubstr("gaps"));
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.board[{0, 0}]->id = 1; })),
                HasSubstr("same id"));
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.count(&Figures::letters); })),
                HasSubstr("more tiles"));
    EXPECT_THAT(complaint_about(save_after([](State& state) { state.rush_ticks_left = 5; })),
                HasSubstr("Rush"));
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
