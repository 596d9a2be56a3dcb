#include "native/engines/uci_engine.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

#include "chess/mock_engine.hpp"
#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

using FaultKind = EngineFault::Kind;

Result<EngineMove, EngineFault> first_move_of(const EngineSpec& spec) {
    return UciEngine::start(spec).and_then([](UciEngine engine) { return engine.search(Game(), {}); });
}

FaultKind fault_of(const EngineSpec& spec) {
    const auto reply = first_move_of(spec);
    return reply ? throw std::logic_error("the engine did not fail") : reply.error().kind;
}

TEST(UciEngine, SendsItsOptionsTheGameAndTheLimits) {
    EngineSpec spec = mock_engine(
        R"([ "$option/$position/$line" = "setoption name Skill Level value 3/position startpos moves e2e4/)"
        R"(go depth 2 nodes 9 movetime 5" ] && echo bestmove c7c5 ponder g1f3 || exit)");
    spec.options = {{"skill level", "3"}};
    UciEngine engine = UciEngine::start(spec).value();
    EXPECT_EQ(engine.name(), "Mock 1");
    EXPECT_TRUE(engine.new_game());
    const SearchLimits limits{.depth = 2, .nodes = 9, .time = std::chrono::milliseconds(5)};
    EXPECT_EQ(engine.search(played("e4"), limits).value().move, Move(Square::C7, Square::C5));
}

TEST(UciEngine, KeepsTheLastScore) {
    const auto score_after = [](const std::string& lines) {
        return first_move_of(mock_engine("printf '" + lines + "\\nbestmove e2e4\\n'")).value().score;
    };
    EXPECT_EQ(score_after("info score cp 5\\ninfo depth 2 score cp -7\\ninfo string score cp 9"), Score{-7});
    EXPECT_EQ(score_after("info score mate -2").value().mate_in, -2);
    EXPECT_EQ(score_after("info score cp"), std::nullopt);
}

TEST(UciEngine, ReportsAProgramThatCannotBeSetUp) {
    EXPECT_EQ(fault_of({}), FaultKind::CannotStart);
    EXPECT_EQ(fault_of({.command = {"./no-such-engine"}}), FaultKind::CannotStart);
    EXPECT_EQ(fault_of({.command = {"true"}}), FaultKind::Crashed);
    EngineSpec spec = mock_engine("exit");
    spec.options = {{"Skil", "3"}};
    EXPECT_EQ(fault_of(spec), FaultKind::UnknownOption);
}

TEST(UciEngine, ReportsACrashAndSurvivesWritingToTheDeadEngine) {
    UciEngine engine = UciEngine::start(mock_engine("exit 3")).value();
    for (int attempt = 0; attempt < 2; ++attempt) {
        const auto reply = engine.search(Game(), {});
        ASSERT_FALSE(reply);
        EXPECT_EQ(reply.error().message, "Mock 1 ended before it sent 'bestmove'");
    }
}

TEST(UciEngine, RefusesAnythingButALegalMove) {
    for (const std::string move : {"e2e5", "0000", "(none)", ""}) {
        EXPECT_EQ(fault_of(mock_engine("echo 'bestmove " + move + "'")), FaultKind::IllegalMove) << move;
    }
}

TEST(UciEngine, GivesUpOnSilenceChatterAndAnEndlessLine) {
    for (const std::string on_go : {"exec sleep 600", "exec yes info", "exec cat /dev/zero"}) {
        EngineSpec spec = mock_engine(on_go);
        spec.patience = std::chrono::milliseconds(150);
        EXPECT_EQ(fault_of(spec), FaultKind::TimedOut) << on_go;
    }
}

TEST(UciEngine, IsCancelledByItsStopFlag) {
    std::atomic<bool> stop = false;
    UciEngine engine = UciEngine::start(mock_engine(":"), &stop).value();
    stop = true;
    const auto reply = engine.search(Game(), {});
    ASSERT_FALSE(reply);
    EXPECT_EQ(reply.error().kind, FaultKind::Cancelled);
}

}  // namespace
}  // namespace parlor::chess::test
