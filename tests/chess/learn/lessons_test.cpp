#include <gmock/gmock.h>

#include "chess/learn/endgames/referee.hpp"
#include "chess/learn/lessons/step_rules.hpp"
#include "chess/learn/near_mates.hpp"
#include "chess/learn/openings/repertoire.hpp"
#include "chess/learn/refutation.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::learn {
namespace {

using test::at;
using test::move_in;
using test::played;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::atomic<bool> never_stop = false;

Step step_of(const std::string& lines) {
    return read_lessons("lesson: any\n" + lines).value().front().steps.front();
}

std::string objection_to(const Step& step, std::string_view move) {
    return objection({}, step, Game(step.position), move_in(step.position, move)).value_or("");
}

TEST(Script, AFaultNamesItsLineAndCause) {
    const auto fault = [](const std::string& text) { return read_lessons(text).error().message; };
    EXPECT_EQ(fault("lesson: a\n\ntitle: only English\n"), "line 3: title: a text needs all three languages");
    EXPECT_THAT(fault("lesson: a\nstep: start\nbest: e5\n"), HasSubstr("line 3: best: "));
    EXPECT_THAT(fault("lesson: a\nstep: start\nbest: e4 e5\n"), HasSubstr("must end with the learner's"));
    EXPECT_THAT(fault("lesson: a\nstep: start\ndance: e4\n"), HasSubstr("is not known here"));
    EXPECT_THAT(fault("step: start\n"), HasSubstr("belongs to a lesson"));
}

TEST(LessonStep, AJourneyTakesAnyShortestWayAndCountsADetour) {
    const Step step = step_of("step: 8/6pk/7p/8/8/8/1R6/7K w - - 0 1\nreach b2: e5\n");
    EXPECT_THAT(
        right_moves(step, Game(step.position)),
        ::testing::UnorderedElementsAre(move_in(step.position, "Re2"), move_in(step.position, "Rb5")));
    EXPECT_EQ(objection_to(step, "Rb3"), "By way of b3 it takes 3 moves, and it can be done in 2.");
    EXPECT_EQ(objection_to(step, "Kg1"), "That is another piece. Here you move only the rook on b2.");
}

TEST(LessonStep, AMoveThatIsNoMateIsToldHowTheKingGetsOut) {
    const auto why = [](std::string_view fen, std::string_view move) {
        return why_no_mate({}, at(fen), move_in(at(fen), move));
    };
    EXPECT_EQ(why("6k1/5pp1/8/8/8/8/8/R3K3 w - - 0 1", "Ra8"), "That is check, but the king escapes to h7.");
    EXPECT_EQ(why("6k1/4bppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8"),
              "That is check, but the bishop on e7 can block it on d8.");
    EXPECT_EQ(why("6k1/1b3ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8"),
              "That is check, but the bishop on b7 can capture on a8.");
    EXPECT_EQ(why("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra7"),
              "That is no check: the rook on a7 does not attack the king on g8.");
    EXPECT_THAT(why("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7"), HasSubstr("stalemate"));
}

Rebuttal rebuttal(std::string_view fen, std::string_view right, std::string_view wrong) {
    const Game game(at(fen));
    return rebuttal_of(
        {}, game, refute(game, move_in(at(fen), right), move_in(at(fen), wrong), 20'000, never_stop).value());
}

TEST(Rebuttal, ShowsThePunishmentAndKeepsTheAnswerToItself) {
    constexpr const char* fork = "r3k3/2p2ppp/4p3/3N4/8/8/5PPP/4K3 w - - 0 1";
    const Rebuttal hung = rebuttal(fork, "Nxc7", "Nf6");
    EXPECT_THAT(hung.words, HasSubstr("gxf6"));
    EXPECT_EQ(hung.line.size(), 1U);
    const Rebuttal idle = rebuttal(fork, "Nxc7", "Nc3");
    EXPECT_THAT(idle.words, ::testing::Not(HasSubstr("c7")));
    EXPECT_EQ(idle.line.size(), 1U);
}

TEST(Rebuttal, NamesAPieceThatIsHungEvenWhereAMateWasMissed) {
    EXPECT_THAT(rebuttal("6k1/5ppp/p5rb/2N4q/2PK4/3P2Q1/5PPP/8 w - - 3 30", "Qb8", "Qe5").words,
                HasSubstr("the queen on e5"));
}

Ruling ruling(Aim aim, std::string_view fen, std::string_view moves) {
    return rule_on(aim, played(moves, fen), 20'000, never_stop);
}

TEST(Referee, NamesTheMoveThatGivesUpTheOppositionAndTheOneThatKeepsIt) {
    constexpr const char* fen = "8/8/4k3/8/8/3K4/4P3/8 w - - 0 1";
    EXPECT_EQ(ruling(Aim::Win, fen, "Ke4").standing, Standing::Kept);
    const Ruling pushed = ruling(Aim::Win, fen, "e4");
    EXPECT_EQ(pushed.standing, Standing::Slipped);
    EXPECT_EQ(ruling(Aim::Win, fen, to_uci(pushed.better.value())).standing, Standing::Kept);
}

TEST(Referee, PassesOnlyAQueenThatSurvives) {
    EXPECT_TRUE(ruling(Aim::Win, "8/3KP1k1/8/8/8/8/8/8 w - - 0 1", "e8=Q").achieved);
    EXPECT_EQ(ruling(Aim::Win, "8/4Pk2/8/3K4/8/8/8/8 w - - 0 1", "e8=Q").standing, Standing::Slipped);
    EXPECT_FALSE(ruling(Aim::Mate, "8/3KP1k1/8/8/8/8/8/8 w - - 0 1", "e8=Q").achieved);
}

TEST(Referee, KeepsItsPiecesInADrawnEnding) {
    EXPECT_TRUE(ruling(Aim::Hold, "8/8/8/8/8/k7/7p/7K w - - 0 1", "Kxh2").achieved);
    const Ruling answer = ruling(Aim::Hold, "8/8/8/4b3/5k2/7p/8/7K w - - 0 1", "Kg1");
    EXPECT_NE(answer.reply.value().to(), Square::H2);
}

TEST(Referee, GivesARangeWhereItWasNotSure) {
    using enum Standing;
    const auto slip = [](const std::vector<Standing>& standings) {
        return std::pair(slip_in(standings).first, slip_in(standings).last);
    };
    EXPECT_EQ(slip({Kept, Unclear, Kept, Slipped}), std::pair(3, 3));
    EXPECT_EQ(slip({Kept, Unclear, Unclear, Slipped}), std::pair(1, 3));
    EXPECT_EQ(slip({Unclear, Slipped}), std::pair(0, 1));
}

TEST(Repertoire, AGameThatTransposesBackLeavesItLater) {
    const std::vector lines{line_for(Color::White, played("e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6")).value()};
    EXPECT_EQ(lines.front().game.moves().size(), 7U) << "it ends with White's move";
    const Game game = played("Nf3 Nc6 e4 e5 Bc4 Bc5 d3");
    const Departure departure = departure_from(lines, game).value();
    EXPECT_EQ(departure.ply, 6U);
    EXPECT_THAT(departure.expected, ElementsAre(move_in(game.positions()[6], "c3")));
    EXPECT_FALSE(departure_from(lines, played("", "4k3/8/8/8/8/8/8/4K2R w - - 0 1")));
}

}  // namespace
}  // namespace parlor::chess::learn
