#include <gmock/gmock.h>

#include "chess/engine/book.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/screens/chess_driver.hpp"
#include "chess/screens/game/opening_names.hpp"
#include "support/recent_games.hpp"

namespace parlor::chess::test {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> cues_heard(const ChessDriver& app) {
    std::vector<std::string> names;
    std::ranges::transform(app.played<ui::Cue>(), std::back_inserter(names), &ui::Cue::name);
    return names;
}

TEST(TwoPlayerChess, IsPlayedToMateAndTheResultWaitsForTheLastMoveToLand) {
    ChessDriver app;
    app.press("twoPlayer");
    EXPECT_TRUE(app.said("white to move") && app.heard("start"));
    const std::uint64_t first_id = app.autosave(Mode::TwoPlayer).state().id;
    app.tap_moves("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
    EXPECT_TRUE(app.said("white queen, h5 to f7, takes black pawn, checkmate"));
    EXPECT_EQ(app.game().banner, (ChessBanner{BannerKind::Mate, "checkmate"}));
    EXPECT_EQ(app.game().lower.lead, "+1");
    EXPECT_FALSE(app.has_dialog());
    app.await_result();
    EXPECT_TRUE(app.shows("white wins") && app.shows("Checkmate on move 4."));
    EXPECT_EQ(recent_games(storage::Store(app.host.stored)).size(), 1U);

    app.press("playAgain");
    EXPECT_EQ(app.spoken("f7"), "f7, black pawn");
    EXPECT_NE(app.autosave(Mode::TwoPlayer).state().id, first_id);
}

TEST(TwoPlayerChess, TheResultOpensOnceIfItIsAskedForEarlyAndAgainOnRequest) {
    ChessDriver app(two_player_match("f3 e5 g4"));
    app.type_moves("Qh4");
    EXPECT_EQ(app.control("menu").label, "result");
    app.press_all({"menu", "viewBoard"});
    app.await_result();
    EXPECT_FALSE(app.has_dialog());
    app.press_all({"menu", "mainMenu"});
    EXPECT_EQ(app.control("twoPlayer").detail, "");
}

TEST(TwoPlayerChess, AFinishedGameIsReviewedAndStillRememberedOnlyOnce) {
    ChessDriver app(two_player_match("f3 e5 g4"));
    app.hold_jobs = true;
    app.type_moves("Qh4");
    app.press_all({"menu", "review"});
    EXPECT_NE(app.title(), "chess");
    app.back();
    EXPECT_EQ(app.game().banner.kind, BannerKind::Mate);
    EXPECT_EQ(recent_games(storage::Store(app.host.stored)).size(), 1U);
    app.pass(std::chrono::seconds(5));
    EXPECT_EQ(app.played<ui::Music>().back().piece, static_cast<int>(synth::Piece::Victory));
}

TEST(TwoPlayerChess, AMatingMoveSoundsItsCuesInOrder) {
    ChessDriver app(two_player_match("", "r6k/1P4pp/8/8/8/8/8/4K3 w"));
    app.effects.clear();
    app.tap_moves("b7a8");
    app.pass(std::chrono::seconds(2));
    EXPECT_THAT(cues_heard(app), ElementsAre("select_piece", "select_destination", "capture", "crowning_good",
                                             "checkmate_good", "jail_closing", "win"));
}

TEST(TwoPlayerChess, ShowsCastlingPromotionAndCheck) {
    ChessDriver app(two_player_match("", "r3k3/1p4P1/8/8/8/8/1p6/4K2R w Kq - 0 1"));
    app.tap_moves("e1g1");
    EXPECT_EQ(app.spoken("f1"), "f1, white rook");
    EXPECT_EQ(app.game().banner.text, "castled");
    app.press_all({"menu", "typeMove"});
    app.type("moveField", "b1=N");
    app.press("playTyped");
    EXPECT_EQ(app.spoken("b1"), "b1, black knight");
    EXPECT_EQ(app.game().banner.text, "");
    app.tap_moves("g7g8");
    EXPECT_EQ(app.spoken("g8"), "g8, white queen");
    EXPECT_EQ(app.game().banner.text, "check");
}

TEST(TwoPlayerChess, UndoesOneMoveOrTwoAndEndsByAgreement) {
    ChessDriver app(two_player_match("e4 d5 exd5 Qxd5"));
    app.press_all({"undo", "undoTwo"});
    EXPECT_EQ(app.autosave(Mode::TwoPlayer).game(), played("e4 d5"));
    app.press_all({"undo", "confirm"});
    EXPECT_EQ(app.autosave(Mode::TwoPlayer).game(), played("e4"));
    EXPECT_TRUE(app.said("taken back, black to move") && app.heard("undo"));
    app.confirm_in_menu("offerDraw");
    app.await_result();
    EXPECT_TRUE(app.shows("Both sides agreed"));
    app.await_result();
    EXPECT_TRUE(app.heard("draw"));
}

TEST(TwoPlayerChess, TheSideToMoveResigns) {
    ChessDriver app(two_player_match("e4"));
    app.press_all({"menu", "resign"});
    EXPECT_TRUE(app.shows("Black gives up, and White wins."));
    app.press("confirm");
    EXPECT_EQ(app.game().lower.caption, "white wins");
}

TEST(TwoPlayerChess, FaceToFaceIsKeptAndTurnsOnlyTheFarPiecesOfTwoPlayers) {
    ChessDriver app(two_player_match("e4"));
    app.press_all({"menu", "facing", "cancel"});
    app.restart();
    app.resume(Mode::TwoPlayer);
    for (const bool white_is_far : {false, true}) {
        for (const ChessPiece& piece : app.game().board.pieces) {
            EXPECT_EQ(piece.turned, piece.white == white_is_far);
        }
        app.press("flip");
    }
    app.press_all({"back", "singlePlayer", "play"});
    EXPECT_TRUE(std::ranges::none_of(app.game().board.pieces, &ChessPiece::turned));
}

TEST(GameMenu, TheThemeAndTheVolumesTakeEffectAtOnceAndAreKept) {
    ChessDriver app(two_player_match());
    app.press_all({"menu", "theme", "metal"});
    EXPECT_EQ(app.game().board.pieces.at(0).art, "chess/metal-white-rook");
    app.press_all({"done", "menu", "sound"});
    app.choose("effectsVolume", 50);
    app.restart();
    app.resume(Mode::TwoPlayer);
    EXPECT_TRUE(app.game().board.metal);
    app.press_all({"menu", "mainMenu", "options"});
    EXPECT_TRUE(app.shows("50%"));
}

TEST(OpeningName, FollowsTheMovesAndHasAFamilyForASmallWindow) {
    ChessDriver app(two_player_match());
    EXPECT_EQ(app.game().opening, OpeningName{});
    app.type_moves("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6");
    EXPECT_EQ(app.game().opening, (OpeningName{"Sicilian Defence: Najdorf", "Sicilian Defence"}));
}

TEST(OpeningName, EveryFamilyOfTheBookIsListedForTranslation) {
    EXPECT_THAT(opening_families(), ::testing::UnorderedElementsAreArray(translated_families()));
}

TEST(Chess960, TheKingCastlesOntoItsRookAndThatIsExplainedOnce) {
    ChessDriver app(two_player_match("", "1rk5/pp6/8/8/8/8/6PP/5KR1 w Gb"));
    EXPECT_EQ(app.game().opening.name, "Chess960");
    app.tap_moves("f1g1 c8b8");
    EXPECT_EQ(app.spoken("g1"), "g1, white king");
    EXPECT_EQ(app.spoken("f1"), "f1, white rook");
    EXPECT_EQ(app.spoken("c8"), "c8, black king");
    EXPECT_EQ(app.spoken("d8"), "d8, black rook");
    EXPECT_TRUE(app.notified("move the king onto its rook"));
    EXPECT_EQ(app.played<ui::Notice>().size(), 1U);
}

}  // namespace
}  // namespace parlor::chess::test
