#include <gmock/gmock.h>

#include "chess/screens/chess_driver.hpp"

namespace parlor::chess::test {
namespace {

/// A game against a program called "mock", whose jobs are answered from `replies`.
class AgainstAnOutsideEngine : public ::testing::Test {
protected:
    AgainstAnOutsideEngine() {
        app.host.job_table.add<EngineMoveRequest>(
            [this](const EngineMoveRequest& request, const JobContext&) {
                commands.push_back(request.command.at(0));
                return replies.at(commands.size() - 1);
            });
        app.host.job_table.add<EndEngineRequest>([this](const EndEngineRequest&, const JobContext&) {
            ++endings;
            return EngineReply{};
        });
        app.host.program_paths.insert("/engines/mock");
        app.host.add_file("/engines/mock", "");
        app.press_all({"singlePlayer", "moreOpponents", "level9", "addEngine", "done", "play"});
    }

    void play(std::string_view move) {
        app.type_moves(move);
        app.await_reply();
    }

    std::vector<EngineReply> replies{{"e7e5"}, {"b8c6"}};
    std::vector<std::string> commands;
    int endings = 0;
    ChessDriver app;
};

TEST_F(AgainstAnOutsideEngine, ItKeepsRunningBetweenMovesAndEndsWhenThePlayerLeaves) {
    play("e4");
    play("Nf3");
    EXPECT_EQ(app.autosave().game(), played("e4 e5 Nf3 Nc6"));
    EXPECT_EQ(app.game().upper.caption, "mock");
    EXPECT_EQ(app.game().upper.level, "engine");
    EXPECT_THAT(commands, ::testing::Each("/engines/mock"));
    EXPECT_EQ(endings, 0);
    app.back();
    EXPECT_EQ(endings, 1);
}

TEST_F(AgainstAnOutsideEngine, ItEndsWithTheMatch) {
    replies = {{"e7e5"}, {"d8h4"}};
    play("f3");
    play("g4");
    EXPECT_EQ(endings, 1);
}

TEST_F(AgainstAnOutsideEngine, AfterACrashTheBuiltInPlayerGoesOn) {
    replies[1] = {.failure = EngineFailure::Crashed};
    play("e4");
    play("Nf3");
    EXPECT_TRUE(
        app.notified("mock stopped unexpectedly. The game goes on against the built-in player, at master."));
    app.await_reply();
    EXPECT_EQ(app.autosave().game().moves().size(), 4U);
    EXPECT_EQ(app.autosave().terms().opponent, Opponent(stand_in_level));
}

TEST_F(AgainstAnOutsideEngine, AJobThatFailsCountsAsACrash) {
    replies.clear();
    play("e4");
    EXPECT_TRUE(app.notified("mock stopped unexpectedly."));
}

TEST_F(AgainstAnOutsideEngine, AnIllegalMoveIsNotPlayed) {
    replies = {{"e7e4"}};
    play("e4");
    EXPECT_TRUE(app.notified("mock made an illegal move."));
    EXPECT_EQ(app.autosave().game(), played("e4"));
}

TEST_F(AgainstAnOutsideEngine, OneThatNeverAnswersIsDroppedForTheNextOpponent) {
    app.hold_jobs = true;
    play("e4");
    app.press_all({"menu", "changeLevel", "level2", "confirm"});
    app.finish_jobs();
    app.await_reply();
    EXPECT_TRUE(commands.empty());
    EXPECT_EQ(endings, 1);
    EXPECT_EQ(app.autosave().game().moves().size(), 2U);
}

TEST(ASavedGame, DoesNotRunAProgramThatItNames) {
    ChessDriver app(autosave_changes(
        Match({.terms = {.opponent = OutsideEngine{"/engines/mock"}}, .game = played("e4")})));
    app.host.program_paths.insert("/engines/mock");
    app.hold_jobs = true;
    app.resume(Mode::SinglePlayer);
    EXPECT_TRUE(app.host.jobs.empty());
    app.await_reply();
    EXPECT_TRUE(app.notified("has not been chosen on this computer"));
    app.finish_jobs();
    app.await_reply();
    EXPECT_EQ(app.autosave().game().moves().size(), 2U);
}

}  // namespace
}  // namespace parlor::chess::test
