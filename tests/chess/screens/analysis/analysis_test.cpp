#include <gmock/gmock.h>

#include "chess/screens/analysis/analysis_screen.hpp"
#include "chess/screens/coach_driver.hpp"

namespace parlor::testing {
namespace {

using chess::Square;
using ::testing::HasSubstr;
using ::testing::Not;

/// The game on the board, as its export has it, on one line.
std::string exported(CoachDriver& app) {
    app.press_all({"more", "share", "copyPgn", "cancel"});
    std::string pgn = app.host.clipboard;
    std::ranges::replace(pgn, '\n', ' ');
    return pgn;
}

void await_coach(CoachDriver& app) {
    app.pass(chess::study::LiveCoach::pause);
}

TEST(Analysis, MovesOfEitherSideFormATreeThatIsPromotedDeletedAndUndone) {
    CoachDriver app;
    app.press("analysis");
    app.tap_moves("e2e4 e7e5");
    app.press("backStep");
    app.type_moves("c5 Nf3");
    EXPECT_THAT(exported(app), HasSubstr("1. e4 e5 (1... c5 2. Nf3) *"));

    app.press_all({"movesPanel", "promote"});
    EXPECT_THAT(exported(app), HasSubstr("1. e4 c5 (1... e5) 2. Nf3 *"));
    EXPECT_FALSE(app.control("promote").enabled);
    app.press_all({"backStep", "deleteMoves"});
    EXPECT_THAT(exported(app), HasSubstr("1. e4 e5 *"));
    app.press("undoEdit");
    EXPECT_EQ(square_of(app.review().board, Square::C5).spoken, "c5, black pawn");

    const chess::MoveOutline outline = app.review().outline.value();
    ASSERT_EQ(outline.rows.size(), 3U);
    EXPECT_EQ(outline.rows[1].depth, 1);
    app.choose("tree", outline.rows[1].moves.at(0).key);
    EXPECT_EQ(square_of(app.review().board, Square::E5).spoken, "e5, black pawn");
}

TEST(Analysis, AFilesSideLinesArrowsGlyphsAndClocksAreShownAndSaid) {
    CoachDriver app;
    app.paste_game("1. e4 $5 {[%clk 0:02:58][%cal Rd1h5][%csl Gf7] Bold.} e5 {[%clk 1:00:00]} (1... c5) *");
    app.press("forwardStep");
    EXPECT_TRUE(app.said("Bold.") && app.said("arrow from d1 to h5, red") && app.said("circle on f7, green"));
    EXPECT_EQ(app.review().board.arrows.size(), 2U) << "the engine's arrows make way";
    EXPECT_EQ(app.review().board.badge->text, "!?");
    EXPECT_EQ(app.control("fork1").label, "1…\u00a0c5");
    app.press("fork0");
    EXPECT_TRUE(app.shows("white 2:58 · black 1:00:00"));
}

TEST(Analysis, NotesAreWrittenByPointerTouchAndKeysAndEachSurvivesAKill) {
    CoachDriver app;
    app.paste_game("[White \"Home\"] 1. e4 e5 *");
    app.press_all({"forwardStep", "notesPanel", "glyph1", "glyph2", "glyph14"});
    app.type("comment", "A {brave} ");
    app.type("comment", "A {brave} start");
    app.type("clockTime", "soon");
    EXPECT_TRUE(app.shows("Type a time such as"));
    app.type("clockTime", "4:30");

    app.send(input::Pointer{"board", input::PointerPhase::Down, 0, 6.5, 7.5, true});
    app.send(input::Pointer{"board", input::PointerPhase::Up, 0, 5.5, 5.5, true});
    app.press_all({"draw", "pen1"});
    app.drag("board", 3.5, 7.5, 7.5, 3.5);
    app.drag("board", 0.5, 0.5, 0.5, 0.5);
    app.drag("board", 0.5, 0.5, 0.5, 0.5);
    app.tap_moves("b1c3 h2h4 h2h4");

    app.crash_and_restart();
    app.press_all({"library", "game1"});
    EXPECT_THAT(
        exported(app),
        HasSubstr(
            "1. e4 $2 $14 {[%csl Ra8] [%cal Gg1f3,Rd1h5,Rb1c3] [%clk 0:04:30] A (brave) start} 1... e5"));
}

TEST(Analysis, OneUndoTakesBackAWholeCommentAndALongOneIsCut) {
    CoachDriver app;
    app.press_all({"analysis", "notesPanel"});
    app.type("comment", "a");
    app.type("comment", std::string(2001, 'a'));
    EXPECT_TRUE(app.shows("The limit is 2,000 bytes."));
    app.press("undoEdit");
    EXPECT_THAT(exported(app), Not(HasSubstr("{")));
}

TEST(Analysis, ATapOnTheNewPieceChangesIt) {
    CoachDriver app;
    app.paste_game("8/P6k/8/8/8/8/8/K7 w - - 0 1");
    app.tap_moves("a7a8");
    app.tap("a8");
    EXPECT_EQ(square_of(app.review().board, Square::A8).spoken, "a8, white knight");
    EXPECT_THAT(exported(app), HasSubstr("1. a8=N *"));
}

TEST(Analysis, TheEngineShowsLinesPlaysOneAtATapAndCanBeTurnedOff) {
    CoachDriver app;
    app.paste_game("6k1/5ppp/8/8/8/8/r4PPP/1R1R2K1 w - - 0 1");
    EXPECT_EQ(app.block<chess::EngineLines>().lines.size(), 2U);
    EXPECT_EQ(app.block<chess::EngineLines>().lines[0].score, "#1");
    EXPECT_TRUE(app.has("lineArrow1") && app.has("lineArrow2"));
    app.press_all({"more", "lines3", "done", "line3"});
    app.pass(10 * chess::study::AnalysisScreen::line_pace);
    EXPECT_GT(app.review().steps->moves.shown_ply, 1);

    app.press_all({"more", "liveEvaluation", "done"});
    app.hold_jobs = true;
    app.press("backStep");
    await_coach(app);
    EXPECT_TRUE(app.host.jobs.empty());
    EXPECT_FALSE(app.has("line1") || app.review().bar);
}

TEST(Analysis, TheSearchesStopWhenThePageIsCoveredHiddenOrLeft) {
    CoachDriver app;
    app.hold_jobs = true;
    app.press("analysis");
    app.tap_moves("e2e4");
    await_coach(app);
    EXPECT_EQ(app.host.jobs.size(), 2U);
    app.press("more");
    EXPECT_TRUE(app.host.jobs.empty());
    app.press("done");
    app.send(PresenceChanged{Presence::Hidden});
    await_coach(app);
    EXPECT_TRUE(app.host.jobs.empty());
    app.send(PresenceChanged{Presence::Active});
    EXPECT_EQ(app.host.jobs.size(), 1U);
    app.back();
    EXPECT_TRUE(app.host.jobs.empty());
}

TEST(Analysis, TheCoachJudgesATriedMoveAndNamesAThreat) {
    CoachDriver app;
    app.press("analysis");
    app.type_moves("e4 e5 Bc4 Nc6 Qh5");
    app.press("threat");
    EXPECT_EQ(app.remark().title, "the threat is Qxf7#");
    EXPECT_TRUE(app.has("threatArrow") && !app.has("lineArrow1"));

    app.type_moves("Nf6");
    await_coach(app);
    EXPECT_EQ(app.remark().title, "3…\u00a0Nf6 is a blunder");
    EXPECT_TRUE(app.said("This allows checkmate with Qxf7#."));
    app.press_all({"showMe", "showMe"});
    app.pass(std::chrono::milliseconds(1));
    app.type_moves("a3");
    EXPECT_THAT(exported(app), ::testing::ContainsRegex("3. Qh5 Nf6 \\(3... [^ ]+ 4. a3\\)"))
        << "a move in a shown line keeps the line";

    app.step_key(input::KeyName::Home);
    app.press("threat");
    EXPECT_EQ(app.remark().title, "no threat");
}

TEST(Analysis, AnOutsideEngineAnalysesUntilItFails) {
    CoachDriver app;
    bool fails = false;
    app.host.job_table.add<chess::study::OutsideLinesRequest>([&](const auto& request, const JobContext&) {
        if (fails) {
            throw std::runtime_error(request.command.at(0) + " ended");
        }
        return chess::study::BestLines{31, {{{777}, {chess::Move(Square::A2, Square::A3)}}}};
    });
    app.host.program_paths.insert("/usr/games/stockfish");
    app.press_all({"analysis", "more", "analyst1", "done"});
    EXPECT_EQ(app.block<chess::EngineLines>().lines.size(), 1U) << "it has no more to give";
    EXPECT_TRUE(app.shows("+7.8") && app.shows("depth 31"));

    fails = true;
    app.tap_moves("e2e4");
    EXPECT_TRUE(app.notified("own engine takes over the analysis: /usr/games/stockfish ended"));
    EXPECT_NE(app.block<chess::EngineLines>().lines.at(1).score, "");
}

TEST(Analysis, AReviewKeepsItsMarksOnTheMovesThatWerePlayed) {
    CoachDriver app(with_losses({{scholars_mate, chess::Color::Black}}));
    app.review_latest();
    app.press("allMoves");
    app.choose("moves", 5);
    app.type_moves("g6");
    await_coach(app);
    EXPECT_THAT(app.remark().title, Not(HasSubstr("blunder")));
    app.press_all({"movesPanel", "promote", "movesPanel", "backStep", "fork1"});
    EXPECT_EQ(app.remark().title, "3…\u00a0Nf6 is a blunder");
}

TEST(Analysis, TwoBoardsOfOneGameDoNotSaveOverEachOther) {
    CoachDriver app;
    app.press("analysis");
    app.type_moves("e4");
    app.press_all({"explorerPanel", "gamesFromHere", "game1"});
    app.type_moves("c5");
    app.back();
    app.back();
    app.step_key(input::KeyName::Home);
    app.type_moves("d4");
    EXPECT_THAT(exported(app), HasSubstr("1. e4 (1. d4) 1... c5"));
}

TEST(Explorer, NamesTheOpeningAndListsTheBookPeopleAndOwnGames) {
    CoachDriver app(
        with_losses({{scholars_mate, chess::Color::Black}, {"e4 e5 h4 a6", chess::Color::White}}));
    app.press_all({"analysis", "explorerPanel", "exploree4", "exploree5"});
    EXPECT_TRUE(app.shows("Open Game") && app.shows("Your games from here: won 0 · drawn 0 · lost 2."));
    EXPECT_THAT(app.control("exploreBc4").detail,
                ::testing::MatchesRegex("[0-9]+% · Bishop's Opening · won 0 · drawn 0 · lost 1"));
    EXPECT_TRUE(app.has("exploreh4"));

    const double club = app.block<chess::ExplorerRow>().share;
    app.press_all({"explorerRatingLess", "explorerRatingLess", "explorerRatingLess"});
    EXPECT_TRUE(app.shows("players rated 900"));
    EXPECT_NE(app.block<chess::ExplorerRow>().share, club);

    app.press_all({"exploreh4", "gamesFromHere"});
    EXPECT_TRUE(app.shows("2 games")) << "the game, and this analysis";
}

TEST(PositionEditor, SaysWhatIsImpossibleAndThenAnalysesOrPlays) {
    CoachDriver app;
    app.press_all({"analysis", "editPosition", "clearBoard"});
    EXPECT_TRUE(app.shows("White has no king.") && !app.control("analyse").enabled);
    for (const auto& [brush, square] : {std::pair{"brushWhiteking", "e1"},
                                        {"brushBlackking", "e8"},
                                        {"brushWhiterook", "e4"},
                                        {"brushBlackpawn", "a1"}}) {
        app.press(brush);
        app.tap(square);
    }
    EXPECT_TRUE(app.said("A pawn cannot stand on a1."));
    app.tap("a1");
    EXPECT_TRUE(app.shows("Black is in check, but it is White’s move."));
    app.press("hand");
    app.drag("board", 4.5, 4.5, 7.5, 7.5);
    app.press_all({"castlingh1", "blackToMove"});
    EXPECT_TRUE(app.shows("4k3/8/8/8/8/8/8/4K2R b K - 0 1"));

    app.type("fen", "4k3/8 w");
    EXPECT_TRUE(app.shows("the board needs 8 ranks") && !app.control("playOn").enabled);
    app.type("fen", "4k3/8/8/8/8/8/8/3KK3 w");
    EXPECT_TRUE(app.shows("White has more than one king."));
    app.type("fen", "4k3/8/8/8/8/8/8/3QK3 w");
    app.press("analyse");
    EXPECT_EQ(square_of(app.review().board, Square::D1).spoken, "d1, white queen");
    app.back();
    app.press_all({"playOn", "confirm"});
    EXPECT_EQ(app.spoken("d1"), "d1, white queen");
}

/// What the bridge makes of a link.
Launch launch_of(const std::string& link) {
    return {.game = (link.find("?friend=") == std::string::npos ? "chess/look/" : "chess/friend/") +
                    link.substr(link.find('=') + 1)};
}

TEST(Links, HoldAGameAndThePlaceInItAndTellWhenTheyAreCut) {
    CoachDriver app;
    app.paste_game("1. e4 e5 2. Nf3 *");
    app.press_all({"forwardStep", "more", "share"});
    EXPECT_FALSE(app.has("copyLink")) << "a desktop has no address";
    app.host.address = "https://example.org/";
    app.press_all({"cancel", "more", "share", "copyLink"});
    EXPECT_THAT(app.host.clipboard, ::testing::StartsWith("https://example.org/?chess=1~~e2e4.e7e5.g1f3~"));

    const chess::MoveHistory moves =
        AppDriver(launch_of(app.host.clipboard)).view<chess::BoardPage>().steps->moves;
    EXPECT_EQ(std::pair(moves.shown_ply, moves.pairs.at(1).white.text), std::pair(1, std::string("Nf3")));
    EXPECT_TRUE(AppDriver(launch_of("?chess=1~~e2e4.e7e5")).notified("cut short"));
}

TEST(Links, TwoFriendsPlayAGameThatEachKeepsOnce) {
    CoachDriver first;
    first.host.address = "https://example.org/";
    first.press_all({"twoPlayer", "menu", "playByLink"});
    first.tap_moves("a2a3");
    first.press("takeBack");
    first.tap_moves("f2f3");
    first.press("copyLink");

    std::string link = first.host.clipboard;
    std::array<storage::Entries, 2> devices{storage::Entries{}, first.host.stored};
    for (const auto& [from, to] :
         {std::pair{Square::E7, Square::E5}, {Square::G2, Square::G4}, {Square::D8, Square::H4}}) {
        AppDriver player(launch_of(link), devices[0]);
        player.host.address = first.host.address;
        EXPECT_TRUE(player.shows("your move"));
        player.choose("board", index(from));
        player.choose("board", index(to));
        player.press("copyLink");
        link = player.host.clipboard;
        devices = {devices[1], player.host.stored};
    }
    AppDriver loser(launch_of(link), devices[0]);
    EXPECT_TRUE(loser.shows("black wins") && loser.shows("Checkmate"));
    loser.back();
    loser.press("library");
    EXPECT_TRUE(loser.shows("1 game") && loser.shows("0–1"));
}

}  // namespace
}  // namespace parlor::testing
