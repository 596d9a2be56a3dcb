#include <gmock/gmock.h>

#include "chess/packed_samples.hpp"
#include "chess/saves/review_cache.hpp"
#include "chess/screens/coach_driver.hpp"
#include "chess/screens/files/files_views.hpp"

namespace parlor::testing {
namespace {

TEST(WildFiles, PackedOnesAreListedAndTheirAlphabetCanBeChanged) {
    for (const char* name : chess::test::packed_names) {
        AppDriver app;
        app.send(Dropped{app.host.add_file("/games", chess::test::packed_bytes(name))});
        EXPECT_TRUE(app.shows("2 games")) << name;
        EXPECT_EQ(app.control("game2").label, "Северный Берег – Южный Ветер");
        EXPECT_EQ(app.control("encoding").label, "alphabet: windows-1251");
        app.press("encoding");
        app.press("windows-1252");
        EXPECT_THAT(app.control("game2").label, ::testing::StartsWith("Ñåâåðíûé"));
    }
}

TEST(WildFiles, DamageAndUnknownPackingsAreNamed) {
    AppDriver app;
    const std::string bytes = chess::test::packed_bytes("games.zip");
    app.send(Dropped{app.host.add_file("/cut.zip", bytes.substr(0, 100))});
    EXPECT_TRUE(app.shows("The file is damaged") && app.has("game1"));
    app.send(Dropped{app.host.add_file("/games.7z", "7z\xBC\xAF")});
    EXPECT_TRUE(app.shows("Unpack it first."));
}

TEST(WildFiles, ThePlayerChoosesBetweenLanguagesAndIsToldWhatWasAssumed) {
    CoachDriver app;
    app.paste_game("1. Pf3 Pf6 *");
    EXPECT_EQ(app.control("nl").label, "Dutch · K D T L P");
    app.press("nl");
    app.press("forwardStep");
    EXPECT_EQ(app.remark().title, "1.\u00a0Nf3");
    app.back();
    app.host.clipboard = "[Result \"1/2-0\"] 1. Sf3 (1. Sf4) d5";
    app.press("paste");
    EXPECT_TRUE(app.shows(
        "1 variation was left out, as “Sf4” on line 1 cannot be played. Piece letters: German · K D T L S."));
    EXPECT_TRUE(app.shows("½–0"));
}

TEST(WildFiles, APassIsSteppedThroughAndReviewedWithoutAVerdict) {
    CoachDriver app;
    app.paste_game("1. e4 -- 2. Bc4 -- 3. Qh5 -- 4. Qxf7#");
    app.choose("moves", 2);
    EXPECT_TRUE(app.said("Black passes"));
    app.press_all({"review", "allMoves"});
    app.choose("moves", 6);
    EXPECT_TRUE(app.shows("The file has a pass here"));
    int reviews = 0;
    for (const auto& [key, text] : app.host.stored) {
        reviews += chess::coach::check_review(text) ? 1 : 0;
    }
    EXPECT_EQ(reviews, 1);
}

TEST(WildFiles, NamesCannotReorderTheTextAroundThem) {
    CoachDriver app;
    // The marks are written as bytes, or they would reorder this file.
    const std::string name = "\u05DE\u05DC\u05DA";
    const std::string isolated =
        std::string{'\xE2', '\x81', '\xA8'} + name + std::string{'\xE2', '\x81', '\xA9'};
    app.paste_game(fmt::format("[White \"{0}\"][Black \"a{1}b\"][Event \"{0}\"] 1. e4 1-0", name,
                               std::string{'\xE2', '\x80', '\xAE'}));
    EXPECT_TRUE(app.shows(isolated + " – ab"));
    EXPECT_TRUE(app.shows(isolated + " · 1–0"));
}

}  // namespace
}  // namespace parlor::testing
