#include <algorithm>

#include <gtest/gtest.h>

#include "chess/ui/chess_driver.hpp"
#include "chess/ui/diagram.hpp"

namespace parlor::testing {
namespace {

std::vector<QQuickItem*> pieces_of_set(const AppDriver& app, const QString& set) {
    std::vector<QQuickItem*> pieces = app.items();
    std::erase_if(pieces, [&](const QQuickItem* item) {
        return !item->property("jailPlace").isValid() || !item->property("source").toString().contains(set);
    });
    return pieces;
}

std::ptrdiff_t diagrams_built(const AppDriver& app) {
    return std::ranges::count(app.items(), QString("diagram"), &QObject::objectName);
}

/// Pages down to the end, which builds every diagram on the way.
void read_through(const AppDriver& app, const QString& guide) {
    const QQuickItem& scroller = app.item(guide);
    app.wait_until([&] { return diagrams_built(app) > 0; }, "the first diagram");
    for (int page = 0; !scroller.property("atYEnd").toBool(); ++page) {
        ASSERT_LT(page, 50);
        EXPECT_LE(diagrams_built(app), 4);
        app.screenshot(guide + QString::number(page));
        app.key(Qt::Key_PageDown);
    }
}

const chess::Diagram& diagram_of(const AppDriver& app, const char* lesson) {
    return *app.window().findChild<QQuickItem*>(lesson)->property("diagram").value<chess::Diagram*>();
}

TEST(ChessTitle, LeadsToTheMenuByItselfATouchOrAKeyAndIsNotReturnedTo) {
    ChessDriver app;
    const std::vector<std::function<void()>> ways = {[] {}, [&] { app.click("continue", Pointer::Finger); },
                                                     [&] { app.key(Qt::Key_Down); }};
    for (std::size_t way = 0; way < ways.size(); ++way) {
        app.click("back");
        app.click("chess");
        app.item("chessTitle");
        ways[way]();
        EXPECT_EQ(app.find("chessMenu") != nullptr, way > 0);
        app.item("chessMenu");
    }
    app.key(Qt::Key_Escape);
    app.click("chess");
    app.key(Qt::Key_Escape);
    EXPECT_NE(app.find("launcher"), nullptr);
}

TEST(ChessGuide, BothPagesScrollToTheirEndsAndBuildOnlyTheDiagramsInView) {
    ChessDriver app;
    app.click("howToPlay");
    read_through(app, "rulesGuide");
    app.click("controls");
    EXPECT_EQ(app.find("rulesGuide"), nullptr);
    read_through(app, "controlsGuide");
    app.key(Qt::Key_Escape);
    EXPECT_NE(app.find("chessMenu"), nullptr);
}

TEST(ChessGuide, ItsDiagramsShowWhatTheirCardsSay) {
    ChessDriver app;
    app.click("howToPlay");
    app.item("rulesGuide");
    EXPECT_EQ(diagram_of(app, "kingLesson").destinations().size(), 8);
    EXPECT_EQ(diagram_of(app, "knightLesson").destinations().size(), 8);
    EXPECT_TRUE(diagram_of(app, "enPassantLesson").destinations().contains(index(chess::Square::D6)));
    EXPECT_TRUE(diagram_of(app, "castlingLesson").fen().contains(" KQ "));
    EXPECT_TRUE(diagram_of(app, "chess960Lesson").destinations().contains(index(chess::Square::G1)));
    EXPECT_EQ(diagram_of(app, "mateLesson").game().status(), chess::Status::Checkmate);
    EXPECT_EQ(diagram_of(app, "stalemateLesson").game().status(), chess::Status::Stalemate);
    EXPECT_EQ(diagram_of(app, "materialLesson").game().status(), chess::Status::InsufficientMaterial);
}

TEST(ChessOptions, TheThemeIsKeptAndEveryBoardFollowsIt) {
    ChessDriver app;
    app.click("options");
    app.click("metal");
    app.click("about");
    app.item("aboutPage");

    app.restart();
    app.click("twoPlayer");
    app.tap_moves("e2e4");
    EXPECT_EQ(pieces_of_set(app, "metal").size(), 32U);
    app.click("menu");
    app.click("theme");
    app.click("wood");
    app.click("done");
    app.click("back");
    app.click("twoPlayer");
    app.item("resume");
    EXPECT_EQ(pieces_of_set(app, "wood").size(), 32U);
}

TEST(ChessOptions, AVolumeSetInTheGameMenuShowsInOptions) {
    ChessDriver app;
    app.click("twoPlayer");
    app.click("menu");
    app.click("sound");
    app.click("effectsVolume");
    app.click("done");
    app.click("menu");
    app.click("mainMenu");
    app.click("options");
    EXPECT_EQ(app.item("effectsVolume").property("value").toInt(), 50);
}

TEST(ChessScreens, FaceToFaceIsKeptAndTurnsOnlyTheFarPiecesOfTwoPlayers) {
    ChessDriver app;
    app.click("twoPlayer");
    app.click("menu");
    app.click("facing");
    app.click("cancel");
    app.tap_moves("e2e4");
    app.restart();
    app.resume(chess::Mode::TwoPlayer);
    for (const int far_side : {chess::Chess::Black, chess::Chess::White}) {
        app.middle_of("a1");
        const auto pieces = pieces_of_set(app, "wood");
        ASSERT_EQ(pieces.size(), 32U);
        for (const QQuickItem* piece : pieces) {
            EXPECT_EQ(piece->rotation(), piece->property("side").toInt() == far_side ? 180 : 0);
        }
        app.click("flip");
    }
    app.click("back");
    app.click("singlePlayer");
    app.click("play");
    EXPECT_FALSE(app.item("board").property("facing").toBool());
}

TEST(ChessScreens, TheOpeningIsNamedAndShortenedToItsFamilyInASmallWindow) {
    ChessDriver app;
    app.resize({1280, 720});
    app.click("twoPlayer");
    EXPECT_EQ(app.text_of("opening"), "");
    app.tap_moves("e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6");
    EXPECT_TRUE(app.text_of("opening").contains("Najdorf"));
    app.resize({272, 480});
    app.middle_of("a1");
    EXPECT_EQ(app.text_of("opening"), "Sicilian Defence");
}

TEST(ChessScreens, AWideSetUpPagePreviewsTheChosenSide) {
    ChessDriver app;
    app.click("singlePlayer");
    EXPECT_EQ(app.find("preview"), nullptr);
    app.resize({1280, 720});
    app.click("black");
    EXPECT_GT(app.middle_of("e7").y(), app.middle_of("e2").y());
}

}  // namespace
}  // namespace parlor::testing
