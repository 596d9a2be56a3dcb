#include <algorithm>
#include <set>

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>

#include <gtest/gtest.h>

#include "chess/screens/coached_games.hpp"
#include "qt/access/keyboard_player.hpp"
#include "qt/support/test_host.hpp"
#include "wordmonger/screens/prepared_runs.hpp"
#include "wordmonger/screens/sample_records.hpp"

namespace parlor::testing {
namespace {

bool takes_input(const QQuickItem* item) {
    return item->isEnabled() && (item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider") ||
                                 item->inherits("QQuickTextField") || item->activeFocusOnTab());
}

/// The list that `item` is in, if any.
const QQuickItem* list_around(const QQuickItem* item) {
    const QQuickItem* parent = item->parentItem();
    return parent == nullptr || parent->inherits("QQuickListView") ? parent : list_around(parent);
}

/// Visits pages and dialogs by keyboard, and inspects each.
class KeyboardTourist : public KeyboardPlayer {
public:
    using KeyboardPlayer::KeyboardPlayer;

    void enter(const char* control) const {
        choose({control});
        inspect(control);
    }

    /// Enters, and comes back with Escape.
    void visit(std::initializer_list<const char*> controls) const {
        for (const char* control : controls) {
            enter(control);
            leave();
        }
    }

    void leave() const {
        key(Qt::Key_Escape);
        settle();
        expect_focus_seen_and_named();
    }

    void inspect(const char* place) const {
        SCOPED_TRACE(place);
        settle();
        expect_focus_seen_and_named();
        expect_tab_to_reach_everything();
        expect_stillness();
    }

private:
    void expect_focus_seen_and_named() const {
        const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(focused());
        ASSERT_NE(seen, nullptr) << focused()->metaObject()->className();
        EXPECT_NE(seen->role(), QAccessible::NoRole) << focused_name();
        EXPECT_NE(seen->role(), QAccessible::Client) << focused_name();
        EXPECT_NE(focused_name(), "") << focused()->metaObject()->className();
        const QPointF middle = focused()->mapToScene(focused()->boundingRect().center());
        const QQuickItem* ring = find("focusRing");
        EXPECT_TRUE(ring != nullptr && ring->contains(ring->mapFromScene(middle)))
            << "no ring on " << focused_name();
        EXPECT_TRUE(window().contentItem()->contains(middle)) << focused_name() << " is out of sight";
    }

    void expect_tab_to_reach_everything() const {
        std::set<const QQuickItem*> stops;
        while (stops.insert(focused()).second) {
            key(Qt::Key_Tab);
            expect_focus_seen_and_named();
        }
        for (const QQuickItem* control : items()) {
            if (takes_input(control)) {
                // Tab enters a list, and the arrow keys reach its other rows.
                const QQuickItem* goal = list_around(control) == nullptr ? control : list_around(control);
                const auto within = [&](const QQuickItem* stop) {
                    return stop == goal || goal->isAncestorOf(stop);
                };
                EXPECT_TRUE(std::ranges::any_of(stops, within))
                    << "Tab misses " << qPrintable(control->objectName());
            }
        }
    }

    void expect_stillness() const {
        for (const QQuickItem* item : items()) {
            for (const QObject* part : item->children()) {
                const bool endless =
                    part->inherits("QQuickFrameAnimation") || part->property("loops").toInt() < 0;
                EXPECT_FALSE(endless && part->property("running").toBool())
                    << item->metaObject()->className() << " loops despite reduced motion";
            }
        }
    }
};

TEST(KeyboardTour, OfTheLauncherAndWordMongersMenus) {
    const KeyboardTourist tour;
    tour.key(Qt::Key_Tab);
    tour.inspect("launcher");
    tour.visit({"about"});
    tour.enter("options");
    tour.visit({"yourData"});
    tour.leave();
    tour.enter("wordmonger");
    tour.visit({"scores", "options"});
    tour.enter("rules");
    tour.enter("nextPage");
    tour.leave();
    tour.enter("play");
    tour.enter("leaveTutorial");
}

TEST(KeyboardTour, OfTheJourneyTrophiesChallengesAndPastDays) {
    const KeyboardTourist tour;
    tour.choose({"wordmonger"});
    tour.visit({"trophies", "challenge"});
    tour.enter("daily");
    tour.enter("pastDays");
    tour.visit({"day1"});
    tour.leave();
    tour.leave();
    tour.enter("journey");
    tour.enter("board1");
    tour.enter("playBoard");
    tour.key(Qt::Key_Escape);
    tour.inspect("pause");
    tour.choose({"endRun"});
    tour.wait_for_text("not this time");
    tour.inspect("result");
}

TEST(KeyboardTour, OfARunToItsEnd) {
    wordmonger::State state = wordmonger::almost_quartz();
    state.run.points = 100;
    state.board[wordmonger::Cell{4, 3}]->condition = wordmonger::Condition::Bomb;
    const KeyboardTourist tour(state);
    tour.choose({"wordmonger"});
    tour.visit({"play"});
    tour.choose({"play"});
    tour.enter("resume");
    tour.visit({"pause"});
    tour.skip(std::chrono::seconds(35));
    tour.wait_for_text("game over");
    tour.inspect("game over");
    tour.enter("scores");
    tour.visit({"changeName"});
}

TEST(KeyboardTour, OfReplaysAndARecap) {
    const KeyboardTourist tour(wordmonger::samples::last_run());
    tour.choose({"wordmonger"});
    tour.enter("replays");
    tour.visit({"classicWatch"});
    tour.choose({"classicRecap"});
    tour.item("recapBoard");
    tour.inspect("recap");
    tour.enter("played");
}

TEST(KeyboardTour, OfTheChessMenusAndTheViewer) {
    const KeyboardTourist tour;
    tour.choose({"chess", "continue"});
    tour.visit({"singlePlayer", "howToPlay", "records", "options", "saves", "library", "practice"});
    tour.enter("openPgn");
    QGuiApplication::clipboard()->setText("1. e4 e5 *\n\n1. d4 d5 *");
    tour.choose({"paste"});
    tour.item("game2");
    tour.inspect("games");
    tour.enter("game1");
    tour.visit({"playOn"});
    tour.visit({"more", "movesPanel", "explorerPanel", "notesPanel"});
    tour.choose({"more"});
    tour.visit({"editPosition"});
    tour.choose({"more"});
    tour.enter("share");
    tour.leave();
    tour.leave();
}

TEST(KeyboardTour, OfLearn) {
    const KeyboardTourist tour;
    tour.choose({"chess", "continue", "learn"});
    tour.inspect("the question for a newcomer");
    tour.choose({"start-fork"});
    tour.inspect("learn");
    tour.visit({"squares"});
    tour.enter("puzzles");
    tour.visit({"importPuzzles"});
    tour.leave();
    tour.enter("openings");
    tour.visit({"italian", "ownLines"});
    tour.leave();
}

TEST(KeyboardTour, OfAReviewAndItsPuzzle) {
    const KeyboardTourist tour(with_losses({{scholars_mate, chess::Color::Black}}));
    tour.choose({"chess", "continue"});
    tour.enter("library");
    tour.visit({"filter", "insights"});
    tour.choose({"game1"});
    tour.host().hold_jobs(true);
    tour.visit({"review"});
    tour.host().hold_jobs(false);
    tour.choose({"review"});
    tour.item("practise");
    tour.inspect("review");
    tour.resize({1280, 720});
    tour.inspect("wide review");
    tour.visit({"share"});
    tour.visit({"secondTry0"});
    tour.visit({"allMoves"});
    tour.enter("practise");
    tour.visit({"typeMove"});
    tour.enter("hint");
    tour.type_moves("a6");
    tour.item("tryAgain");
    tour.inspect("miss");
    tour.enter("answer");
    tour.enter("nextPuzzle");
    tour.enter("leavePractice");
}

TEST(KeyboardTour, OfAChessGameAndItsSaves) {
    const KeyboardTourist tour;
    tour.resize({1280, 720});
    tour.choose({"chess", "continue"});
    tour.enter("twoPlayer");
    tour.type_moves("e4 e5");
    tour.visit({"undo", "menu"});
    for (const char* entry :
         {"theme", "sound", "share", "typeMove", "reset", "offerDraw", "resign", "save"}) {
        tour.choose({"menu"});
        tour.visit({entry});
    }
    tour.choose({"menu", "save", "confirm", "menu", "resign", "confirm"});
    tour.item("playAgain");
    tour.inspect("result");
    tour.choose({"playAgain"});
    tour.type_moves("d4");
    tour.choose({"back"});
    tour.visit({"twoPlayer"});
    tour.enter("saves");
    for (int save = 0; save < 2; ++save) {
        tour.enter("delete0");
        tour.enter("confirm");
    }
    EXPECT_TRUE(tour.shows("no saves yet"));
}

}  // namespace
}  // namespace parlor::testing
