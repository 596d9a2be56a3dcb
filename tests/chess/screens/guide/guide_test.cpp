#include <algorithm>

#include <gtest/gtest.h>

#include "chess/notation/fen.hpp"
#include "chess/rules/game.hpp"
#include "chess/screens/guide/guide_views.hpp"
#include "chess/screens/guide/lessons.hpp"
#include "support/app_driver.hpp"

namespace parlor::testing {
namespace {

std::vector<std::string> marked_squares(const AppDriver& app, const std::string& title) {
    const auto cards = app.view<chess::ChessGuide>().cards;
    std::vector<std::string> names;
    for (const chess::ChessSquare& square :
         std::ranges::find(cards, title, &chess::GuideCard::title)->diagram->squares) {
        if (square.reach != chess::SquareReach::None) {
            names.push_back(square.name);
        }
    }
    return names;
}

std::string_view lesson_fen(std::string_view title) {
    return std::ranges::find(chess::rules_lessons(), title, &chess::GuideLesson::title)->fen;
}

TEST(ChessGuide, ShowsTheRulesOrTheControls) {
    AppDriver app({.game = "chess"});
    app.press("howToPlay");
    EXPECT_TRUE(app.control("rules").chosen && app.shows("diagram: en passant"));
    app.press("controls");
    EXPECT_TRUE(app.control("controls").chosen && app.shows("diagram: tap or click"));
    EXPECT_FALSE(app.shows("en passant"));
    app.back();
    EXPECT_TRUE(app.has("singlePlayer"));
}

TEST(ChessGuide, EveryDiagramIsALegalPosition) {
    for (const auto lessons : {chess::rules_lessons(), chess::controls_lessons()}) {
        for (const chess::GuideLesson& lesson : lessons) {
            EXPECT_TRUE(lesson.fen.empty() || chess::parse_fen(lesson.fen)) << lesson.title;
        }
    }
}

TEST(ChessGuide, ItsDiagramsShowWhatTheirCardsSay) {
    AppDriver app({.game = "chess"});
    app.press("howToPlay");
    EXPECT_EQ(marked_squares(app, "the king").size(), 8U);
    EXPECT_EQ(marked_squares(app, "the knight").size(), 8U);
    EXPECT_EQ(std::ranges::count(marked_squares(app, "en passant"), "d6"), 1);
    EXPECT_EQ(std::ranges::count(marked_squares(app, "Chess960"), "g1"), 1);

    const auto position = [](std::string_view title) { return *chess::parse_fen(lesson_fen(title)); };
    EXPECT_NE(to_fen(position("castling")).find(" KQ "), std::string::npos);
    EXPECT_EQ(chess::Game(position("checkmate")).status(), chess::Status::Checkmate);
    EXPECT_EQ(chess::Game(position("draw by stalemate")).status(), chess::Status::Stalemate);
    EXPECT_EQ(chess::Game(position("draw by too few pieces")).status(), chess::Status::InsufficientMaterial);
}

}  // namespace
}  // namespace parlor::testing
