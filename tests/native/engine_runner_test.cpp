#include "native/engines/engine_runner.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "chess/mock_engine.hpp"
#include "chess/play/starts.hpp"
#include "chess/positions.hpp"
#include "chess/saves/match_json.hpp"
#include "chess/screens/analysis/analysis_jobs.hpp"
#include "native/files/disk_files.hpp"

namespace parlor::chess::test {
namespace {

using namespace std::chrono_literals;

/// Its first answer moves the a-pawn, its second the b-pawn, and so on.
constexpr const char* counting_answers =
    "n=$((n+1)); f=$(echo abcdefgh | cut -c$n); echo bestmove ${f}7${f}6";

class EngineJobs : public ::testing::Test {
protected:
    EngineMoveRequest request(const std::string& on_go) const {
        return {mock_engine(on_go).command, encode_match(Match(state))};
    }
    /// As with real jobs, each call has a flag of its own.
    EngineReply reply(const std::string& on_go) {
        return runner.find_move(request(on_go), std::atomic(false));
    }

    MatchState state{.terms = {.opponent = OutsideEngine{"Mock", 200ms}}, .game = played("e4")};
    EngineRunner runner;
};

TEST_F(EngineJobs, TheEngineKeepsRunningThroughAMatchAndStartsAfreshForTheNext) {
    EXPECT_EQ(reply(counting_answers).move, "a7a6");
    EXPECT_EQ(reply(counting_answers).move, "b7b6");
    ++state.id;
    EXPECT_EQ(reply(counting_answers).move, "a7a6");
    runner.end();
    EXPECT_EQ(reply(counting_answers).move, "a7a6");
}

TEST(OutsideAnalysis, GivesTheLastExactLineAsFarAsItIsLegalOrTheCauseOfNone) {
    JobTable jobs;
    add_engine_jobs(jobs);
    const auto run = [&](const std::string& on_go) {
        const study::OutsideLinesRequest request{mock_engine(on_go).command, played("e4"), 3};
        return jobs.run({1, "OutsideLinesRequest", json::encode(request)},
                        {std::atomic(false), DiskFiles(), {}, [](const std::string&) {}});
    };
    const JobEvent answered =
        run("echo info depth 9 score cp 25 pv c7c5 g1f3 a1a8; "
            "echo info depth 10 score cp 90 lowerbound pv a7a6; echo bestmove c7c5");
    const study::BestLines expected{9,
                                    {{{-25}, {Move(Square::C7, Square::C5), Move(Square::G1, Square::F3)}}}};
    EXPECT_EQ(json::decode<study::BestLines>(answered.value), expected);
    EXPECT_EQ(run("echo bestmove c7c5").value, "Mock 1 reported no line");
}

TEST_F(EngineJobs, TheEngineGetsItsTimeAMoveOrWhatItsClockAllows) {
    const std::string by_time =
        "case $line in *' 200') echo bestmove a7a6;; *' 100') echo bestmove b7b6;; esac";
    EXPECT_EQ(reply(by_time).move, "a7a6");
    state.terms.clocks = TimeControl{{{8s}, {8s}}};
    EXPECT_EQ(reply(by_time).move, "b7b6");
}

TEST_F(EngineJobs, EachFailureIsToldApart) {
    const std::atomic<bool> stop = false;
    EXPECT_EQ(runner.find_move({{"/no/such/program"}, request("").match}, stop).failure,
              EngineFailure::CannotStart);
    EXPECT_EQ(reply("exit").failure, EngineFailure::Crashed);
    EXPECT_EQ(EngineRunner(50ms).find_move(request(":"), stop).failure, EngineFailure::Hung);
    EXPECT_EQ(reply("echo bestmove e7e4").failure, EngineFailure::MovedIllegally);
    Random random(1);
    state.game = Game(draw_start(Variant::Chess960, random));
    EXPECT_EQ(reply(":").failure, EngineFailure::LacksChess960);
}

TEST_F(EngineJobs, ACancelledJobMakesWayForTheNext) {
    EngineRunner patient(1h);
    std::atomic<bool> stop = false;
    const std::jthread silent([&] { EXPECT_EQ(patient.find_move(request(":"), stop).move, ""); });
    stop = true;
    EXPECT_EQ(patient.find_move(request(counting_answers), std::atomic(false)).move, "a7a6");
}

TEST_F(EngineJobs, AJobThatWasCancelledBeforeItsTurnLeavesTheEngineAlone) {
    EXPECT_EQ(reply(counting_answers).move, "a7a6");
    runner.find_move(request(counting_answers), std::atomic(true));
    EXPECT_EQ(reply(counting_answers).move, "b7b6");
}

}  // namespace
}  // namespace parlor::chess::test
