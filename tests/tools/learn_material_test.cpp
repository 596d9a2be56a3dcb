#include <set>

#include <gmock/gmock.h>

#include "chess/learn/material.hpp"
#include "chess/learn/puzzles/puzzle.hpp"
#include "chess/learn/puzzles/themes.hpp"
#include "chess/positions.hpp"
#include "tools/chess/lessons/proofreading.hpp"
#include "tools/chess/puzzles/forcing.hpp"
#include "tools/chess/puzzles/prover.hpp"
#include "tools/chess/puzzles/quota.hpp"

namespace parlor::chess::tools {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

template <class Item>
void expect_sound(const std::vector<Item>& items, std::size_t least) {
    std::set<std::string> ids;
    for (const Item& item : items) {
        EXPECT_THAT(faults_in(item), IsEmpty()) << item.id;
        ids.insert(item.id);
    }
    EXPECT_EQ(ids.size(), items.size());
    EXPECT_GE(items.size(), least);
}

TEST(LearnMaterial, TheEngineConfirmsEveryLesson) {
    expect_sound(learn::built_in_lessons(), 40);
    for (const learn::Lesson& lesson : learn::built_in_lessons()) {
        EXPECT_TRUE(lesson.theme.empty() || learn::find_theme(lesson.theme) != nullptr) << lesson.id;
    }
}

TEST(LearnMaterial, TheEngineConfirmsEveryDrillAndCourse) {
    expect_sound(learn::built_in_drills(), 25);
    expect_sound(learn::built_in_courses(), 20);
}

TEST(Proofreading, FindsAFalseClaimASecondAnswerAndAMoveWithNoReply) {
    const Faults faults =
        faults_in(learn::read_lessons("lesson: bad\n"
                                      "step: start\nbest: e4\nclaim e4: check\nclaim: winning\n"
                                      "step: start\nshow: e4\n")
                      .value()
                      .front());
    for (const char* words : {"check is not true", "winning is not true", "e4 leads", "no answer to Nf3"}) {
        EXPECT_THAT(faults, Contains(HasSubstr(words)));
    }
}

std::optional<Proof> proof_after(std::string_view fen, std::string_view mistake) {
    return Prover().find(test::played(mistake, fen), 10'000, one_answer_gap);
}

TEST(PuzzleMining, AForkIsAPuzzleUnlessTheSolverWinsAnyway) {
    constexpr const char* fen = "2q3k1/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1";
    EXPECT_EQ(learn::puzzle_of(proof_after(fen, "h6").value().line).moves.substr(0, 9), "h7h6 d5e7");
    EXPECT_FALSE(proof_after("2q3k1/pp3ppp/8/3N4/8/8/PP3PPP/RR3QK1 b - - 0 1", "h6"));
    EXPECT_TRUE(has_combination(test::played("h6", fen).position()));
    EXPECT_FALSE(has_combination(test::played("Kf8", fen).position()));
}

TEST(PuzzleMining, TheSameSolutionIsNotWantedTwice) {
    Quota quota;
    const learn::Puzzle first{"g1n1", "6k1/p4ppp/8/8/8/8/8/1R2K3 b - - 0 1", "a7a6 b1b8", 600,
                              "mate mateIn1"};
    EXPECT_TRUE(quota.wants(first));
    quota.add(first);
    EXPECT_FALSE(
        quota.wants({"g2n1", "6k1/p4ppp/8/8/8/8/8/1R1K4 b - - 0 1", "a7a5 b1b8", 600, "mate mateIn1"}));
    EXPECT_TRUE(
        quota.wants({"g2n1", "6k1/p4ppp/8/8/8/8/8/2RK4 b - - 0 1", "a7a5 c1c8", 600, "mate mateIn1"}));
}

}  // namespace
}  // namespace parlor::chess::tools
