#include <gmock/gmock.h>

#include "chess/engine/choose_move.hpp"
#include "chess/saves/results.hpp"
#include "chess/saves/save_slots.hpp"
#include "chess/screens/chess_driver.hpp"

namespace parlor::chess::test {
namespace {

/// Out of any book, with the computer to move as Black.
constexpr std::string_view odd_opening = "a3 e5 h3 d5 b3 Nf6 g3 Bc5 d3";

enum class Moment {
    MidSearch,
    ReplyOnItsWay,  ///< the job has ended, and the application has yet to hear
    ReplyHeldBack,  ///< until the player can follow it
};

class WhileTheComputerThinks : public ::testing::TestWithParam<Moment> {
protected:
    WhileTheComputerThinks() {
        app.hold_jobs = GetParam() != Moment::ReplyHeldBack;
        app.resume(Mode::SinglePlayer);
        if (GetParam() == Moment::ReplyOnItsWay) {
            app.host.run_job();
            late = std::exchange(app.host.answers, {});
        }
        EXPECT_TRUE(app.game().upper.thinking);
    }

    void let_the_computer_finish() {
        for (const Action& reply : std::exchange(late, {})) {
            app.send(reply);
        }
        app.finish_jobs();
        app.pass(std::chrono::seconds(2));
    }

    std::size_t results() const { return load_results(storage::Store(app.host.stored)).readable.size(); }

    const Match match{{.id = 101, .game = played(odd_opening)}};
    /// Only a search of this position finds Qh4, mate.
    const Match in_slot{{.id = 102, .terms = {.opponent = Level::Intermediate}, .game = played("f3 e5 g4")}};
    ChessDriver app{storage::Changes{{autosave_key(Mode::SinglePlayer), encode_match(match)},
                                     {slot_key("other"), encode_match(in_slot, Timestamp())}}};
    std::deque<Action> late;
};

TEST_P(WhileTheComputerThinks, TheHumanCannotMoveForIt) {
    app.tap("a7");
    EXPECT_FALSE(app.heard("select_piece"));
    app.type_moves("a6");
    EXPECT_EQ(app.game().entry.value().field.warning, "Wait for your turn.");
}

TEST_P(WhileTheComputerThinks, UndoDropsTheReply) {
    app.press_all({"undo", "confirm"});
    let_the_computer_finish();
    EXPECT_EQ(app.autosave().game(), played("a3 e5 h3 d5 b3 Nf6 g3 Bc5"));
    EXPECT_FALSE(app.game().upper.thinking);
}

TEST_P(WhileTheComputerThinks, ResetStartsAnotherMatchAndRecordsNothing) {
    app.confirm_in_menu("reset");
    let_the_computer_finish();
    EXPECT_EQ(app.autosave().game(), Game());
    EXPECT_NE(app.autosave().state().id, match.state().id);
    EXPECT_EQ(results(), 0U);
}

TEST_P(WhileTheComputerThinks, ALevelChangeBringsOneReplyFromTheNewLevel) {
    app.press_all({"menu", "changeLevel", "level3", "confirm"});
    let_the_computer_finish();
    const std::atomic<bool> stop = false;
    Game expected = match.game();
    expected.play(choose_move(Level::Intermediate, match.search_request(), stop).value().best_move());
    EXPECT_EQ(app.autosave().game(), expected);
    EXPECT_EQ(app.autosave().weakest_opponent(), Opponent(Level::Intermediate));
}

TEST_P(WhileTheComputerThinks, NoReplyComesUnderADialogOrAfterLeaving) {
    app.press("menu");
    EXPECT_TRUE(app.host.jobs.empty());
    let_the_computer_finish();
    app.press_all({"cancel", "back"});
    let_the_computer_finish();
    EXPECT_EQ(app.autosave().game(), match.game());
}

TEST_P(WhileTheComputerThinks, QuittingKeepsTheGameAndTheReplyComesAfterResuming) {
    app.restart();
    late.clear();
    EXPECT_EQ(app.autosave().game(), match.game());
    app.resume(Mode::SinglePlayer);
    let_the_computer_finish();
    EXPECT_EQ(app.autosave().game().moves().size(), match.game().moves().size() + 1);
}

TEST_P(WhileTheComputerThinks, ResigningIsRecordedOnceEvenIfRepeatedFromASlot) {
    app.press_all({"menu", "save", "confirm"});
    app.confirm_in_menu("resign");
    let_the_computer_finish();
    EXPECT_EQ(app.game().steps.moves.shown_ply, 9);
    app.restart();
    app.press_all({"saves", "load0"});
    app.confirm_in_menu("resign");
    EXPECT_EQ(results(), 1U);
    EXPECT_FALSE(app.host.stored.contains(autosave_key(Mode::SinglePlayer)));
}

TEST_P(WhileTheComputerThinks, LoadingASlotBringsTheReplyToThatGame) {
    app.press_all({"back", "saves", "load1", "confirm"});
    let_the_computer_finish();
    EXPECT_EQ(app.game().banner.kind, BannerKind::Mate);
    EXPECT_EQ(load_results(storage::Store(app.host.stored)).readable.at(0).id, in_slot.state().id);
}

std::string name_of_moment(const ::testing::TestParamInfo<Moment>& moment) {
    constexpr std::array names{"MidSearch", "ReplyOnItsWay", "ReplyHeldBack"};
    return names.at(moment.index);
}

INSTANTIATE_TEST_SUITE_P(At, WhileTheComputerThinks,
                         ::testing::Values(Moment::MidSearch, Moment::ReplyOnItsWay, Moment::ReplyHeldBack),
                         name_of_moment);

TEST(ComputerReply, IsHeldBackUntilItCanBeFollowed) {
    ChessDriver app(Match({.game = played("e4")}));
    app.pass(least_reply_time - std::chrono::milliseconds(1));
    EXPECT_TRUE(app.game().upper.thinking);
    app.pass(std::chrono::milliseconds(1));
    EXPECT_EQ(app.game().steps.moves.shown_ply, 2);
    EXPECT_TRUE(app.said("black "));
}

/// Has every job fail, as it does when the system refuses a thread, until `mend` is called.
class WhenJobsFail : public ::testing::Test {
protected:
    void start(const Match& match) {
        app.emplace(autosave_changes(match));
        app->host.job_table = {};
        app->resume(Mode::SinglePlayer);
    }
    void mend() { app->host.job_table = portable_jobs(); }

    std::optional<ChessDriver> app;
};

TEST_F(WhenJobsFail, TheComputerSaysSoOnceAndTriesAgain) {
    start(Match({.game = played("e4")}));
    app->pass(2 * ComputerPlayer::retry_delay);
    EXPECT_TRUE(app->notified("The computer could not find a move"));
    EXPECT_EQ(app->played<ui::Notice>().size(), 1U);
    mend();
    app->pass(ComputerPlayer::retry_delay);
    EXPECT_EQ(app->game().steps.moves.shown_ply, 2);
}

TEST_F(WhenJobsFail, AHintOrADrawOfferGivesAMessageAndPlayGoesOn) {
    start(Match({.game = played("", "4k3/p7/8/8/8/8/P7/R3K3 w - - 0 40")}));
    app->press("hint");
    app->confirm_in_menu("offerDraw");
    EXPECT_TRUE(app->notified("No hint could be found") && app->notified("could not consider the offer"));
    mend();
    app->tap_moves("a2a4");
    app->await_reply();
    EXPECT_EQ(app->game().steps.moves.shown_ply, 2);
    EXPECT_FALSE(app->autosave().state().assisted);
}

}  // namespace
}  // namespace parlor::chess::test
