#include <memory>
#include <thread>

#include <QTest>

#include <gtest/gtest.h>

#include "chess/engine/choose_move.hpp"
#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/ui/chess_game.hpp"

namespace parlor::chess::test {
namespace {

/// Longer than a reply is held back for.
constexpr std::chrono::milliseconds reply_delay{500};
constexpr int patience_ms = 60'000;

/// Out of any book, with the computer to move as Black.
constexpr std::string_view odd_opening = "a3 e5 h3 d5 b3 Nf6 g3 Bc5 d3";

enum class Moment {
    MidSearch,      ///< the computer's thread is at work
    ReplyOnItsWay,  ///< it has answered, and the interface thread has yet to hear
};

class WhileTheComputerThinks : public ::testing::TestWithParam<Moment> {
protected:
    WhileTheComputerThinks() {
        const bool mid_search = GetParam() == Moment::MidSearch;
        table().setActive(true);
        match().resume(Match({.id = 1,
                              .terms = {.opponent = mid_search ? Level::Hard : Level::Easy},
                              .game = played(odd_opening)}));
        std::this_thread::sleep_for(mid_search ? std::chrono::milliseconds(5) : reply_delay);
        EXPECT_TRUE(table().thinking());
    }

    Table& table() { return *game->table(); }
    LiveMatch& match() { return *table().match(); }
    Match autosave() const { return load_autosave(store, Mode::SinglePlayer).value().value(); }
    std::size_t results() const { return load_results(store).readable.size(); }

    void expect_stays_at(const Game& expected) {
        QTest::qWait(static_cast<int>(reply_delay.count()));
        EXPECT_FALSE(table().thinking());
        EXPECT_EQ(match().value().game(), expected);
    }

    /// The reply that comes is one move, made for `before`.
    void expect_one_reply_to(const Game& before) {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !table().thinking(); }, patience_ms));
        Game game_now = match().value().game();
        expect_stays_at(game_now);
        game_now.undo();
        EXPECT_EQ(game_now, before);
    }

    void relaunch() {
        game.reset();
        game = std::make_unique<ChessGame>(services);
    }

    storage::Store store;
    Settings settings{store};
    Lifecycle lifecycle;
    Sound sound{settings};
    Services services{store, settings, lifecycle, sound, Random(1)};
    std::unique_ptr<ChessGame> game = std::make_unique<ChessGame>(services);
};

TEST_P(WhileTheComputerThinks, UndoDropsTheReply) {
    match().undo(1);
    expect_stays_at(played("a3 e5 h3 d5 b3 Nf6 g3 Bc5"));
    EXPECT_EQ(autosave().game(), match().value().game());
}

TEST_P(WhileTheComputerThinks, ResetStartsAnotherMatchAndRecordsNothing) {
    match().restart();
    expect_stays_at(Game());
    EXPECT_NE(autosave().state().id, 1U);
    EXPECT_EQ(results(), 0U);
}

TEST_P(WhileTheComputerThinks, ALevelChangeBringsOneReplyFromTheNewLevel) {
    Match at_new_level = match().value();
    at_new_level.set_opponent(Level::Intermediate);
    match().change_opponent(Level::Intermediate);
    expect_one_reply_to(played(odd_opening));
    const std::atomic<bool> never_stop = false;
    EXPECT_EQ(match().value().game().moves().back(),
              choose_move(Level::Intermediate, at_new_level.search_request(), never_stop)->best_move());
}

TEST_P(WhileTheComputerThinks, LoadingASlotBringsTheReplyToThatGame) {
    // Only a search of this position finds Qh4, mate.
    const Game other = played("f3 e5 g4");
    save_slot(store, "other", Match({.id = 2, .terms = {.opponent = Level::Intermediate}, .game = other}),
              {});
    game->saves()->refresh();
    ASSERT_TRUE(game->saves()->load(1));
    expect_one_reply_to(other);
    EXPECT_EQ(match().ending(), Chess::Checkmate);
    ASSERT_EQ(results(), 1U);
    EXPECT_EQ(load_results(store).readable[0].id, 2U);
}

TEST_P(WhileTheComputerThinks, QuittingKeepsTheGameAndTheReplyComesAfterResuming) {
    relaunch();
    EXPECT_EQ(autosave().game(), played(odd_opening));
    game->resume(game->singlePlayer());
    match().change_opponent(Level::Easy);
    table().setActive(true);
    expect_one_reply_to(played(odd_opening));
    EXPECT_EQ(results(), 0U);
}

TEST_P(WhileTheComputerThinks, ResigningIsRecordedOnceEvenIfRepeatedFromASlot) {
    game->saves()->saveAs("before");
    match().resign();
    expect_stays_at(played(odd_opening));
    relaunch();
    game->saves()->refresh();
    ASSERT_TRUE(game->saves()->load(0));
    table().setActive(true);
    match().resign();
    EXPECT_EQ(results(), 1U);
    EXPECT_FALSE(game->singlePlayer()->exists());
}

TEST_P(WhileTheComputerThinks, AnOutsideEngineThatNeverAnswersIsDroppedForTheNextOpponent) {
    // It repeats what it is told, and so never says that it is ready.
    const QString engine = table().setup()->opponents()->addEngine("/bin/cat");
    match().change_opponent(OutsideEngine{engine.toStdString()});
    QTest::qWait(50);
    EXPECT_TRUE(table().thinking());
    match().change_opponent(Level::Easy);
    expect_one_reply_to(played(odd_opening));
    EXPECT_EQ(match().level(), Chess::Easy);
}

INSTANTIATE_TEST_SUITE_P(At, WhileTheComputerThinks,
                         ::testing::Values(Moment::MidSearch, Moment::ReplyOnItsWay), [](const auto& moment) {
                             return moment.param == Moment::MidSearch ? "MidSearch" : "ReplyOnItsWay";
                         });

TEST(MatchIds, DifferBetweenLaunchesWithTheSameSeed) {
    storage::Store store;
    const Opponents opponents(store);
    LiveMatch first(Random(1), opponents);
    LiveMatch second(Random(1), opponents);
    first.start({});
    second.start({});
    EXPECT_EQ(first.value().state().seed, second.value().state().seed);
    EXPECT_NE(first.value().state().id, second.value().state().id);
}

}  // namespace
}  // namespace parlor::chess::test
