#include <gmock/gmock.h>

#include "wordmonger/screens/game/effect_views.hpp"
#include "wordmonger/screens/wordmonger_driver.hpp"

namespace parlor::wordmonger {
namespace {

using namespace std::chrono_literals;
using input::KeyName;
using input::PointerPhase;
using ::testing::ElementsAre;
using ::testing::StartsWith;

BoardTile tile_on(const WordMongerDriver& app, Cell cell) {
    const auto tiles = app.run().board.tiles;
    return tiles.at(std::ranges::find(tiles, cell.index(), &BoardTile::cell) - tiles.begin());
}

TEST(Playing, SwapsSlidesAndScoresAWord) {
    WordMongerDriver app(almost_quartz());
    app.swipe({0, 3}, {1, 3});
    EXPECT_EQ(app.shown_row(3), "quzarte");

    app.point(PointerPhase::Down, {2, 3});
    app.pass(1s);
    EXPECT_TRUE(tile_on(app, {2, 3}).lifted);
    app.point(PointerPhase::Move, {5, 3});
    EXPECT_EQ(app.shown_row(3), "quartze") << "the slide is previewed";
    EXPECT_EQ(rows_of(app.saved().board)[3], "quzarte");
    app.point(PointerPhase::Up, {5, 3});
    EXPECT_EQ(rows_of(app.saved().board)[3], "quartze");

    app.swipe({0, 3}, {5, 3});
    EXPECT_EQ(app.saved().run.best.word, "quartz");
    EXPECT_EQ(app.shown_row(3), "awenote");
    EXPECT_EQ(app.run().header.points, app.saved().run.points);
    EXPECT_EQ(app.run().recent.words.at(0).word, "quartz");
    EXPECT_THAT(app.played<WordEffect>().at(0).letters, ElementsAre("Q", "U", "A", "R", "T", "Z"));
}

TEST(Playing, ATileKeepsItsKeyAndSaysHowItMoved) {
    WordMongerDriver app(almost_quartz());
    const int above = tile_on(app, {3, 2}).key;
    const int swapped = tile_on(app, {0, 6}).key;
    app.swipe({0, 6}, {1, 6});
    EXPECT_EQ(tile_on(app, {1, 6}).key, swapped);
    EXPECT_EQ(tile_on(app, {1, 6}).motion, TileMotion::Slide);
    app.swipe({3, 3}, {5, 3});
    EXPECT_EQ(tile_on(app, {3, 3}).key, above);
    EXPECT_EQ(tile_on(app, {3, 3}).motion, TileMotion::Fall);
    EXPECT_EQ(tile_on(app, {3, 0}).entry_row, -1);
}

TEST(Playing, ShowsAWordsPointsBeforeItIsPlayedAndCancelsOffTheBoard) {
    WordMongerDriver app(almost_quartz());
    app.point(PointerPhase::Down, {3, 3});
    app.point(PointerPhase::Move, {5, 3});
    EXPECT_EQ(app.run().line.headline, "art");
    EXPECT_THAT(app.run().line.points, StartsWith("+"));
    EXPECT_TRUE(app.shows("× quality"));
    app.point(PointerPhase::Move, {5, -4});
    app.point(PointerPhase::Up, {5, -4});
    EXPECT_EQ(app.pause_and_look().run.words, 0);
}

TEST(Playing, TheRightButtonSlidesAtOnceAndAScreenReadersTapsSpellAWord) {
    WordMongerDriver app(almost_quartz());
    app.slide({2, 3}, {6, 3});
    EXPECT_EQ(app.shown_row(3), "uqartez");
    for (const int column : {2, 3, 4}) {
        app.choose("board", Cell{column, 3}.index());
    }
    EXPECT_EQ(app.saved().run.best.word, "art");
}

TEST(Playing, APointerThatIsNowhereSelectsNothing) {
    WordMongerDriver app(almost_quartz());
    for (const double place : {1e300, -1e300, std::nan("")}) {
        app.send(input::Pointer{"board", PointerPhase::Down, 0, place, place});
        EXPECT_EQ(app.run().line.headline, "");
        app.send(input::Pointer{"board", PointerPhase::Up, 0, place, place});
    }
}

TEST(Playing, SaysWhyAWordIsRefusedForAFewSeconds) {
    WordMongerDriver app(almost_quartz());
    app.swipe({0, 3}, {3, 3});
    EXPECT_EQ(app.run().line.headline, "uqza");
    EXPECT_EQ(app.run().line.detail, "is not in the dictionary");
    EXPECT_THAT(app.played<CellEffect>().at(0).cells, ElementsAre(21, 22, 23, 24));
    app.pass(4600ms);
    EXPECT_FALSE(app.shows("is not in the dictionary"));
}

TEST(Playing, APlayedWordAndTheBonusWordAreShownWithTheirMeanings) {
    State state = almost_quartz();
    state.bonus.word = "glean";
    WordMongerDriver app(state);
    app.press("bonusCard");
    EXPECT_EQ(app.run().line.headline, "glean");
    EXPECT_NE(app.run().bonus.meaning, "");
    EXPECT_EQ(app.run().line.meaning, app.run().bonus.meaning);
    app.swipe({3, 3}, {5, 3});
    EXPECT_NE(app.run().recent.words.at(0).meaning, "");
}

TEST(Playing, EscapeCancelsASelectionBeforeItPauses) {
    WordMongerDriver app(almost_quartz());
    app.key(KeyName::Space);
    ASSERT_NE(app.run().line.headline, "");
    app.back();
    EXPECT_EQ(app.run().line.headline, "");
    EXPECT_TRUE(app.is_playing());
    app.back();
    EXPECT_TRUE(app.shows("paused"));
    app.back();
    EXPECT_TRUE(app.is_playing());
}

TEST(Playing, PausesAndHidesTheLettersWhenTheWindowLosesFocus) {
    WordMongerDriver app(with_bomb(almost_quartz(), {4, 5}));
    app.lose_focus();
    EXPECT_TRUE(app.shows("paused"));
    EXPECT_EQ(app.shown_row(3), ".......");
    EXPECT_EQ(tile_on(app, {4, 5}).hazard, Hazard::Plain);
    EXPECT_THAT(app.run().board.cell_names, ::testing::Each("hidden tile"));
    app.press("leave");
    EXPECT_THAT(app.control("play").detail, StartsWith("level 1"));
}

TEST(Playing, CarriesOnAfterARestartExactlyWhereItWas) {
    WordMongerDriver app(almost_quartz());
    app.swipe({3, 3}, {5, 3});
    app.pass(1100ms);
    const RunView before = app.run();
    app.restart();
    EXPECT_EQ(app.saved().run.ticks, 55);
    app.reopen_run();
    EXPECT_EQ(app.run().header, before.header);
    EXPECT_EQ(app.run().board.cell_names, before.board.cell_names);
}

TEST(Playing, ANewRunStartsInPlaceOfASaveThatCannotBeRead) {
    WordMongerDriver app(storage::Entries{{mode_key(run_collection, Mode::Classic), "{}"}});
    EXPECT_TRUE(app.shows("set aside"));
    app.press("play");
    EXPECT_TRUE(app.is_playing());
}

TEST(Playing, GesturesAndHazardsHaveTheirCuesOverTheGamesMusic) {
    WordMongerDriver app;
    app.press("play");
    EXPECT_EQ(app.played<ui::Music>().back().piece, static_cast<int>(synth::Piece::InGame));
    app.swipe({4, 0}, {3, 0});
    app.swipe({1, 0}, {3, 0});
    app.pass(2s);
    for (const char* cue : {"button", "slide", "tile_select", "accept", "landing", "bomb_whistle"}) {
        EXPECT_TRUE(app.heard(cue)) << cue;
    }
}

}  // namespace
}  // namespace parlor::wordmonger
