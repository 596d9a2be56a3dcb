#include "chess/ui/table.hpp"

#include <QSignalSpy>
#include <QTest>

#include <gmock/gmock.h>

#include "chess/positions.hpp"

namespace parlor::chess::test {
namespace {

/// Longer than a reply at the easy level takes to arrive.
constexpr int reply_time_ms = 550;

class TableWhileThinking : public ::testing::Test {
protected:
    TableWhileThinking() {
        table.setActive(true);
        match.start({});
        match.playTyped("e4");
    }

    storage::Store store;
    Table table{store, Random(1)};
    LiveMatch& match = *table.match();
};

TEST_F(TableWhileThinking, UndoResetResigningAndLeavingDropTheReply) {
    const std::vector<std::function<void()>> interruptions{[&] { match.undo(1); }, [&] { match.restart(); },
                                                           [&] { match.resign(); },
                                                           [&] { table.setActive(false); }};
    for (const auto& interrupt : interruptions) {
        ASSERT_TRUE(table.thinking());
        interrupt();
        EXPECT_FALSE(table.thinking());
        const Game left = match.value().game();
        QTest::qWait(reply_time_ms);
        EXPECT_EQ(match.value().game(), left);
        match.restart();
        match.playTyped("e4");
    }
}

TEST_F(TableWhileThinking, AfterALevelChangeTheReplyComesFromTheNewLevelAndNotAtOnce) {
    QElapsedTimer waited;
    waited.start();
    match.change_opponent(Level::Intermediate);
    ASSERT_TRUE(QSignalSpy(&match, &LiveMatch::happened).wait(60'000));
    EXPECT_GE(waited.elapsed(), 400);
    EXPECT_EQ(match.value().game().moves().size(), 2U);
    EXPECT_EQ(match.value().weakest_opponent(), Opponent(Level::Intermediate));
}

TEST_F(TableWhileThinking, TheHumanCannotMoveForTheComputer) {
    EXPECT_EQ(match.playTyped("e5"), Chess::NotYourTurn);
    table.input()->activate(index(Square::E7));
    EXPECT_EQ(table.input()->selected(), no_square);
}

class TableEvents : public ::testing::Test {
protected:
    TableEvents() {
        table.setActive(true);
        QObject::connect(&match, &LiveMatch::happened,
                         [this](Chess::Event event) { events.push_back(event); });
    }

    bool comes(Chess::Event event) {
        return QTest::qWaitFor([&] { return std::ranges::count(events, event) > 0; }, 60'000);
    }

    storage::Store store;
    Table table{store, Random(1)};
    LiveMatch& match = *table.match();
    std::vector<Chess::Event> events;
};

TEST_F(TableEvents, AnOfferOfADrawIsWeighedInTheBackgroundAndTheGameGoesOnIfItIsDeclined) {
    table.set_least_reply_time({});
    match.start({}, at("r3k3/p7/8/8/8/8/P7/4K3 b - - 0 40"));
    match.offerDraw();
    EXPECT_THAT(events, ::testing::ElementsAre(Chess::Started));
    EXPECT_TRUE(comes(Chess::DrawDeclined) && comes(Chess::Moved));

    match.start({}, at("4k3/p7/8/8/8/8/P7/R3K3 w - - 0 40"));
    match.offerDraw();
    EXPECT_TRUE(comes(Chess::Drawn));
}

TEST_F(TableEvents, TheWarningOfLowTimeComesOnceAndThenTheFlagFalls) {
    using namespace std::chrono_literals;
    match.start({.mode = Mode::TwoPlayer, .clocks = TimeControl{{{60s}, {60s}}}});
    match.playTyped("e4");
    for (int second = 0; second < 70; ++second) {
        match.addTime(1s);
    }
    EXPECT_THAT(events, ::testing::ElementsAre(Chess::Started, Chess::Moved, Chess::LowOnTime, Chess::Won));
}

TEST_F(TableEvents, AComputerThatIsShortOfTimeDoesNotHoldBackItsReply) {
    using namespace std::chrono_literals;
    table.set_least_reply_time(1h);
    match.resume(Match(
        {.terms = {.opponent = Level::Master, .clocks = TimeControl{{{5s}, {5s}}}}, .game = played("a3")}));
    EXPECT_TRUE(comes(Chess::Moved));
}

TEST(Table, AMoveReportsItsEventsInOrderAndChangesModelsWithoutAReset) {
    storage::Store store;
    Table table{store, Random(1)};
    table.match()->start({.mode = Mode::TwoPlayer}, at("r6k/1P4pp/8/8/8/8/8/4K3 w"));
    std::vector<Chess::Event> events;
    QObject::connect(table.match(), &LiveMatch::happened, [&](Chess::Event event, Chess::Side side) {
        EXPECT_EQ(side, Chess::White);
        events.push_back(event);
    });
    const QSignalSpy resets(qobject_cast<PieceModel*>(table.board()->pieces()), &PieceModel::modelReset);
    table.match()->playTyped("bxa8");
    EXPECT_THAT(events, ::testing::ElementsAre(Chess::Moved, Chess::Captured, Chess::Promoted, Chess::Mated,
                                               Chess::Won));
    EXPECT_TRUE(resets.isEmpty());
}

}  // namespace
}  // namespace parlor::chess::test
