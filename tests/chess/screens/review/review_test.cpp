#include <gmock/gmock.h>

#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/screens/coach_driver.hpp"
#include "chess/screens/review/review_text.hpp"
#include "chess/sound/cues.hpp"

namespace parlor::testing {
namespace {

using chess::Color;
using chess::Square;
using ::testing::HasSubstr;

void go_to_last_mistake(CoachDriver& app) {
    app.press("allMoves");
    app.step_key(input::KeyName::End);
    app.send(input::Press{"previousMistake"});
}

/// The place of that title among the key moments, or their count if it is not there.
std::size_t place_of_moment(const CoachDriver& app, std::string_view title) {
    const auto moments = app.moments();
    const auto has_title = [&](const chess::ReviewMoment& moment) { return moment.remark.title == title; };
    return static_cast<std::size_t>(std::ranges::find_if(moments, has_title) - moments.begin());
}

int ply_shown(const CoachDriver& app) {
    return app.review().steps->moves.shown_ply;
}

TEST(ChessReview, AGameThatIsLostOffersItsReview) {
    CoachDriver app(chess::autosave_changes(match_of_moves("e4 e5 Bc4 Nc6 Qh5", {.player = Color::Black})));
    app.resume(chess::Mode::SinglePlayer);
    app.tap_moves("g8f6");
    app.await_reply();
    app.await_result();
    app.press("review");
    go_to_last_mistake(app);
    EXPECT_THAT(app.remark().title, HasSubstr("Nf6 is a blunder"));

    app.restart();
    app.press("library");
    EXPECT_EQ(app.control("game1").spoken, "computer (easy) – you · 1–0");
    EXPECT_FALSE(app.has("game2"));
}

TEST(ChessReview, AnUnsureVerdictSaysSoInItsTitleAndNamesNoBestMove) {
    const chess::Game game = chess::test::played("e4 e5 Ke2 Qh4");
    const auto& moves = game.moves();
    const chess::coach::MoveReview move{
        .played = moves[2],
        .best = chess::test::move_in(game.positions()[2], "Nf3"),
        .verdict = chess::coach::MoveVerdict::Mistake,
        .why = chess::coach::Explanation{.claim = chess::coach::Claim::LostCastling,
                                         .line = {moves[2], moves[3]},
                                         .key_ply = 1,
                                         .is_unsure = true}};
    const chess::CoachRemark remark = chess::remark_on({}, game.positions()[2], move, std::nullopt, 0);
    EXPECT_EQ(remark.title, "2.\u00a0Ke2 may be a mistake");
    EXPECT_EQ(
        remark.text,
        "This gives up the right to castle. But the position is hard to judge. The engine prefers Nf3.");
}

TEST(ChessReview, ABlunderIsMarkedExplainedSaidAndThenPractised) {
    CoachDriver app(with_losses({{scholars_mate, Color::Black}}));
    app.review_latest();
    EXPECT_TRUE(app.heard(std::string(recipe(chess::Cue::ReviewReady).name)));
    EXPECT_TRUE(app.said("The review is ready.") && app.said("1 blunder"));
    EXPECT_TRUE(app.shows("computer (easy) – you · 1–0") && app.shows("out of the book with"));
    EXPECT_LT(place_of_moment(app, "3…\u00a0Nf6 is a blunder"), app.moments().size());

    go_to_last_mistake(app);
    const chess::BoardPage review = app.review();
    EXPECT_EQ(app.remark().title, "3…\u00a0Nf6 is a blunder");
    EXPECT_THAT(app.remark().text, HasSubstr("This allows checkmate with Qxf7#. Best was "));
    EXPECT_TRUE(app.said(app.remark().title) && app.said(app.remark().text));
    EXPECT_EQ(review.bar->spoken, "evaluation #1");
    EXPECT_EQ(square_of(review.board, Square::E8).row, 7) << "the player sits at the foot";
    ASSERT_EQ(review.board.arrows.size(), 1U);
    EXPECT_EQ(review.board.arrows[0].to_column, square_of(review.board, Square::F7).column);
    EXPECT_EQ(review.board.arrows[0].to_row, square_of(review.board, Square::F7).row);
    EXPECT_EQ(review.steps->moves.pairs.at(2).black.text, "Nf6\u2009??");
    app.step_key(input::KeyName::Home);
    EXPECT_THAT(app.remark().text, ::testing::ContainsRegex("you: .*1 blunder · [0-9]+%"));

    app.back();
    EXPECT_EQ(app.control("practise").spoken, "practise 1 mistake");
    app.press("practise");
    EXPECT_EQ(app.puzzle().remark.title, "find a better move for black");
}

TEST(ChessReview, SaysHowPeopleOfTheTaggedRatingFareAndWhoseMovesEachSideResembles) {
    CoachDriver app;
    app.paste_game(
        "[WhiteElo \"1210\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 d6 5. O-O Nf6 6. c3 O-O 7. h3 h6 8. a4 a6 "
        "9. Re1 Be6 "
        "10. Qd2 Bxc4 11. Qxh6 gxh6 *");
    app.press("review");
    EXPECT_TRUE(app.shows("played like") && app.shows("give or take"));
    go_to_last_mistake(app);
    EXPECT_THAT(app.remark().title, HasSubstr("Qxh6"));
    EXPECT_THAT(app.remark().aside,
                ::testing::ContainsRegex(
                    "Of players rated 1200, under 1% would play it, and about 9.% would find dxc4"));
    EXPECT_TRUE(app.said(app.remark().aside));

    // It is stored with the review.
    const std::string aside = app.remark().aside;
    app.back();
    app.back();
    app.hold_jobs = true;
    app.press_all({"more", "review"});
    go_to_last_mistake(app);
    EXPECT_EQ(app.remark().aside, aside);
}

TEST(ChessReview, ShowMePlaysThePunishmentThenTheBetterLineAndReturns) {
    CoachDriver app(with_losses({{scholars_mate, Color::Black}}));
    app.review_latest();
    app.press("showMe" + std::to_string(place_of_moment(app, "3…\u00a0Nf6 is a blunder")));
    EXPECT_EQ(app.remark().title, "what goes wrong");
    EXPECT_EQ(app.remark().text, "3…\u00a0Nf6");
    app.pass(std::chrono::seconds(2));
    EXPECT_EQ(app.remark().text, "3…\u00a0Nf6 4.\u00a0Qxf7#");
    EXPECT_EQ(square_of(app.review().board, Square::F7).spoken, "f7, white queen");
    app.step_key(input::KeyName::Left);
    EXPECT_EQ(square_of(app.review().board, Square::F7).spoken, "f7, black pawn");

    app.press("showMe");
    EXPECT_EQ(app.remark().title, "the best play");
    EXPECT_EQ(square_of(app.review().board, Square::G8).spoken, "g8, black knight");
    app.press("showMe");
    EXPECT_EQ(app.remark().title, "3…\u00a0Nf6 is a blunder");
    EXPECT_EQ(ply_shown(app), 6);
}

TEST(ChessReview, TryAgainSetsThePositionAndKeepsNothing) {
    CoachDriver app;
    app.paste_game("1. e4 e5 2. Ba6 Nxa6 0-1");
    app.press_all({"review", "secondTry0"});
    app.type_moves("Nf3");
    EXPECT_EQ(app.puzzle().remark.title, "yes, Nf3");
    app.press("nextPuzzle");
    EXPECT_TRUE(app.has("allMoves"));
    EXPECT_EQ(app.puzzles_stored(), 0U);
}

TEST(ChessReview, TheGraphTheListTheButtonsAndTheKeysAllMoveThroughTheGame) {
    CoachDriver app(with_losses({{eventful_game, Color::White}}));
    app.review_latest();
    app.press("allMoves");
    const int first = ply_shown(app);
    app.press("nextMistake");
    const int second = ply_shown(app);
    EXPECT_GT(second, first);
    EXPECT_TRUE(first % 2 == 1 && second % 2 == 1) << "the computer's mistakes are passed over";
    app.send(input::Press{"previousMistake"});
    EXPECT_EQ(ply_shown(app), first);
    app.send(input::Press{"previousMistake"});
    EXPECT_GT(ply_shown(app), second) << "it goes round to the last";
    app.press("nextMistake");
    EXPECT_EQ(ply_shown(app), first);

    app.step_key(input::KeyName::Home);
    EXPECT_EQ(app.remark().title, "the game in brief");
    app.step_key(input::KeyName::Right);
    EXPECT_EQ(app.remark().title, "1.\u00a0e4");
    EXPECT_EQ(app.remark().grade, chess::MoveGrade::Book);
    EXPECT_FALSE(app.has("betterArrow"));
    app.choose("graph", 15);
    EXPECT_EQ(ply_shown(app), 15);
    app.choose("moves", 30);
    EXPECT_LT(app.review().bar->share, 0.1);
    EXPECT_EQ(app.block<chess::EvaluationGraph>().shares.size(), 31U);
}

TEST(ChessReview, ShowsItsProgressAndCancellingLeavesNothingBehind) {
    CoachDriver app(with_losses({{missed_queen, Color::White}}));
    const storage::Entries before = app.host.stored;
    app.hold_jobs = true;
    app.review_latest();
    const chess::coach::Headway first_results{0.425, std::vector<chess::coach::Evaluation>(6, {40})};
    app.send(JobEvent{app.host.jobs.at(0).id, JobState::Running, json::encode(first_results)});
    EXPECT_FALSE(app.has("share"));
    app.press_all({"allMoves", "forwardStep"});
    EXPECT_EQ(app.review().bar->spoken, "evaluation +0.4");
    EXPECT_EQ(app.block<chess::EvaluationGraph>().progress->done, 0.425);
    EXPECT_EQ(square_of(app.review().board, Square::E4).spoken, "e4, white pawn");
    app.back();
    app.press("cancelReview");
    app.back();
    EXPECT_TRUE(app.host.jobs.empty());
    EXPECT_EQ(app.host.stored, before);
}

TEST(ChessReview, AFinishedReviewOpensAtOnceAfterARestart) {
    CoachDriver app(with_losses({{scholars_mate, Color::Black}}));
    app.review_latest();
    app.press("allMoves");
    const chess::CoachRemark remark = app.remark();
    EXPECT_EQ(app.puzzles_stored(), 1U);
    app.restart();
    app.hold_jobs = true;
    app.review_latest();
    app.press("allMoves");
    EXPECT_EQ(app.remark(), remark);
    EXPECT_TRUE(remark.graded);
}

TEST(ChessReview, AFailedAnalysisGivesItsCauseAndCanBeTriedAgain) {
    CoachDriver app;
    app.make_fail<chess::ReviewRequest>();
    app.paste_game("1. e4 e5 *");
    app.press("review");
    EXPECT_TRUE(app.shows("The game could not be analysed: out of memory"));
    app.hurry<chess::ReviewRequest>();
    app.press_all({"retry", "allMoves"});
    EXPECT_EQ(app.block<chess::EvaluationGraph>().shares.size(), 3U);
}

TEST(ChessReview, AChess960GameIsAnalysedWithItsCastling) {
    CoachDriver app;
    app.paste_game(
        "[Variant \"Chess960\"][FEN \"rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1\"] 1. O-O O-O-O *");
    app.press_all({"review", "allMoves"});
    EXPECT_EQ(app.block<chess::EvaluationGraph>().shares.size(), 3U);
}

TEST(ChessReview, AnImportedGameIsExportedWithNotesAndAsksWhoseMistakesToPractise) {
    CoachDriver app;
    app.paste_game("[White \"<b>Home</b>\"]\n[Black \"Away\"]\n1. e4 {Mine.} e5 2. Nf3 Qg5 3. a3 0-1");
    app.press("review");
    EXPECT_TRUE(app.shows("<b>Home</b> – Away · 0–1"));
    EXPECT_THAT(app.moments().at(0).remark.text, HasSubstr("This leaves the queen on g5 hanging: "));
    app.press("share");
    app.press("copyPgn");
    std::ranges::replace(app.host.clipboard, '\n', ' ');
    EXPECT_THAT(app.host.clipboard,
                ::testing::AllOf(HasSubstr("Mine."), HasSubstr("[%eval"), HasSubstr("a3 $4")));
    app.press("cancel");

    app.press("practise");
    app.press("black");
    EXPECT_TRUE(app.said("Away · nothing to practise"));
    app.press("confirm");
    EXPECT_EQ(app.puzzles_stored(), 0U);
    app.press("practise");
    EXPECT_TRUE(app.shows("<b>Home</b> · 1 mistake to practise"));
    app.press("confirm");
    EXPECT_EQ(app.puzzle().remark.title, "find a better move for white");
    EXPECT_EQ(app.puzzles_stored(), 1U);
}

TEST(ChessReview, AGameForTwoIsListedButGivesNoPuzzlesUnasked) {
    CoachDriver app;
    app.press("library");
    EXPECT_TRUE(app.shows("no games yet"));
    app.back();
    app.press("twoPlayer");
    app.type_moves("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    app.restart();
    app.press("library");
    EXPECT_EQ(app.control("game1").spoken, "white – black · 1–0");
    app.press_all({"game1", "review"});
    app.press("practise");
    EXPECT_TRUE(app.shows("which side was yours?"));
    EXPECT_EQ(app.puzzles_stored(), 0U);
}

TEST(ChessReview, AScoreIsInTenthsOfAPawnOrMovesToMate) {
    const text::Translator english;
    EXPECT_EQ(chess::score_text(english, {44}), "+0.4");
    EXPECT_EQ(chess::score_text(english, {-4}), "0.0");
    EXPECT_EQ(chess::score_text(english, {-1250}), "−12.5");
    EXPECT_EQ(chess::score_text(english, {-chess::coach::mate_centipawns, 2}), "#−2");
    EXPECT_EQ(chess::score_text(english, {chess::coach::mate_centipawns, 0}), "");
}

}  // namespace
}  // namespace parlor::testing
