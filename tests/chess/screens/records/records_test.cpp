#include <algorithm>

#include <gtest/gtest.h>

#include "chess/saves/forms.hpp"
#include "chess/screens/records/records_views.hpp"
#include "chess/screens/stored_matches.hpp"
#include "support/app_driver.hpp"

namespace parlor::testing {
namespace {

class RecordsDriver : public AppDriver {
public:
    explicit RecordsDriver(storage::Entries stored = {}) : AppDriver({.game = "chess"}, std::move(stored)) {
        press("records");
    }

    /// The first block of its type on the sheet with this name.
    template <class Block>
    Block block(const std::string& sheet) const {
        const auto sheets = view<ui::PagedPage>().sheets;
        for (const ui::AnyView& each : std::ranges::find(sheets, sheet, &ui::Sheet::name)->blocks) {
            if (const Block* found = each.as<Block>()) {
                return *found;
            }
        }
        throw std::runtime_error("no such block on " + sheet);
    }
};

TEST(ChessRecords, ANewcomerIsToldHowToStartThem) {
    const RecordsDriver app;
    EXPECT_TRUE(app.shows("No games yet"));
    EXPECT_TRUE(app.shows("beat novice, not yet won, win a game"));
    EXPECT_TRUE(app.shows("to get a rating"));
    EXPECT_EQ(app.block<ui::GridBlock>("bests").blocks.size(), 1U);
}

TEST(ChessRecords, AWinShowsOnEverySheet) {
    const RecordsDriver app(stored_win());
    EXPECT_EQ(app.block<ui::FiguresBlock>("career").figures.at(0).value, "1");
    EXPECT_TRUE(app.shows("beat easy, silver, next: win unassisted with each colour"));
    EXPECT_TRUE(app.shows("quick mate, gold, done: mate by move"));
    EXPECT_EQ(app.block<ui::FiguresBlock>("rating").figures.at(1).value, "1");

    const auto first = *app.block<ui::GridBlock>("results").blocks.at(0).as<chess::ResultsCard>();
    EXPECT_EQ(first.title, "easy");
    EXPECT_EQ(first.white.spoken, "white: won 1, lost 0, drawn 0");
    EXPECT_EQ(first.summary, "1 game · 0 assisted wins");
    EXPECT_EQ(app.block<ui::GridBlock>("bests").blocks.size(), 2U);
    EXPECT_TRUE(app.shows("4 moves"));
}

TEST(ChessRecords, TheChartHoldsTheLatestGamesWithinItsRules) {
    const storage::Entries career = stored_career(70);
    const auto history = chess::rating_history(chess::load_results(storage::Store(career)).readable);
    const RecordsDriver app(career);
    EXPECT_EQ(app.block<ui::FiguresBlock>("rating").figures.at(0).value,
              std::to_string(history.back().rating));

    const auto chart = app.block<ui::ChartBlock>("rating");
    EXPECT_TRUE(chart.spoken.starts_with("Over 60 games"));
    EXPECT_TRUE(std::ranges::all_of(chart.values, [](double value) { return value >= 0 && value <= 1; }));
    const double low = std::stod(chart.rules.front());
    const double high = std::stod(chart.rules.back());
    EXPECT_NEAR(low + chart.values.back() * (high - low), history.back().rating, 0.01);
}

TEST(ChessRecords, AResultThatCannotBeReadIsMentionedAndNotCounted) {
    storage::Entries stored = stored_win();
    stored[{chess::results_collection, "5"}] = "{";
    const RecordsDriver app(stored);
    EXPECT_TRUE(app.shows("1 result could not be read"));
    EXPECT_TRUE(app.shows("1 game · "));
}

TEST(ChessRecords, GoingOnFromTheLastSheetReturnsToTheMenu) {
    RecordsDriver app;
    for (int sheet = 0; sheet < 4; ++sheet) {
        app.press("nextPage");
    }
    EXPECT_TRUE(app.has("singlePlayer"));
}

}  // namespace
}  // namespace parlor::testing
