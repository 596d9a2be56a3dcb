#include "native/engines/uci_engine.hpp"

#include <fstream>
#include <stdexcept>

#include <gtest/gtest.h>
#include <sys/stat.h>

#include "chess/mock_engine.hpp"
#include "chess/positions.hpp"
#include "support/temporary_folder.hpp"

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

TEST(UciEngine, IsGivenChess960sRooksByTheirFiles) {
    const EngineSpec spec =
        mock_engine(R"(case $position in *" w GBgb "*) echo bestmove e2e4;; *) exit;; esac)");
    EXPECT_TRUE(
        UciEngine::start(spec)->search(played("", "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w GBgb"), {}));
}

/// An engine whose helper holds a pipe open for as long as it lives. Reading the pipe waits for that.
class LingeringEngine : public ::testing::Test {
protected:
    LingeringEngine() { mkfifo(pipe_path.c_str(), 0600); }

    UciEngine start_it() {
        EngineSpec spec = mock_engine(":");
        spec.command.back() =
            fmt::format("exec 3<>'{}'; sleep 600 >/dev/null & {}", pipe_path, spec.command.back());
        spec.command.back().insert(spec.command.back().find("isready)"), "quit) echo quit >&3;; ");
        return UciEngine::start(spec).value();
    }

    parlor::testing::TemporaryFolder folder;
    std::string pipe_path = (folder.path() / "pipe").string();
};

TEST_F(LingeringEngine, IsToldToQuitAndThenEndedWithAllThatItStarted) {
    std::ifstream pipe;
    {
        const UciEngine engine = start_it();
        pipe.open(pipe_path);
    }
    EXPECT_EQ(std::string(std::istreambuf_iterator<char>(pipe), {}), "quit\n");
}

TEST_F(LingeringEngine, EndsWhenParlorIsKilled) {
    std::ifstream pipe;
    {
        // Open for writing too, so that opening it to read does not wait.
        const std::fstream both(pipe_path);
        pipe.open(pipe_path);
    }
    const auto crash = [this] {
        const UciEngine engine = start_it();
        std::_Exit(3);
    };
    EXPECT_EXIT(crash(), ::testing::ExitedWithCode(3), "");
    EXPECT_EQ(std::string(std::istreambuf_iterator<char>(pipe), {}), "");
}

}  // namespace
}  // namespace parlor::chess::test
