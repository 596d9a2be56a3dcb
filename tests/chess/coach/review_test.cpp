#include <algorithm>

#include <gmock/gmock.h>

#include "chess/coach/reasons/wording.hpp"
#include "chess/coach/reviewing.hpp"
#include "chess/coach/summary.hpp"
#include "chess/saves/review_cache.hpp"
#include "native/threads/system_workers.hpp"

namespace parlor::chess::coach::test {
namespace {

std::string last_comment(std::string_view moves, std::string_view fen = start_fen) {
    const Game game = played(moves, fen);
    const auto why = reviewed(game).moves.back().why;
    return why ? Voice().blame(game.positions()[game.moves().size() - 1], *why) : "";
}

bool is_playable(const Position& start, const std::vector<Move>& line) {
    Game game(start);
    return std::ranges::all_of(line, [&](Move move) { return game.play(move); });
}

TEST(Review, FindsTheBlunderInAGameThatEndsInMate) {
    const Review review = reviewed(played(scholars_mate));
    ASSERT_EQ(review.moves.size(), 7);
    EXPECT_EQ(review.moves[5].verdict, MoveVerdict::Blunder);
    EXPECT_EQ(review.positions[6].evaluation, mate_by(Color::White, 1));
    EXPECT_EQ(review.positions[7], (Analysis{{mate_centipawns, 0}}));
    EXPECT_EQ(review.moves[6].best, review.moves[6].played);
    EXPECT_EQ(review.count(Color::Black, MoveVerdict::Blunder), 1);
    EXPECT_GT(*review.accuracy[0], *review.accuracy[1]);
}

TEST(Review, ExplainsEachMotifFromTheEnginesOwnLines) {
    EXPECT_EQ(last_comment("e4 e5 Nf3 Qg5"), "This leaves the queen on g5 hanging: Nxg5 takes it.");
    EXPECT_EQ(last_comment("e4 e5 Nf3 Qg5 a3"), "This misses Nxg5, which wins a queen.");
    EXPECT_EQ(last_comment("f3 e5 g4"), "This allows checkmate with Qh4#.");
    EXPECT_EQ(last_comment("f3 e5 g4 a6"), "This misses checkmate with Qh4#.");
    EXPECT_EQ(last_comment("h3", "8/5pkp/6p1/8/1n6/8/5PPP/R3K3 w - - 0 1"),
              "This ignores the threat of Nc2+, which forks the king on e1 and the rook on a1.");
    EXPECT_EQ(last_comment("Qd2", "5bk1/p4ppp/2n5/8/8/8/5PPP/3QK3 w - - 0 1"),
              "This allows Bb4, which pins the queen on d2 to the king on e1.");
}

TEST(Review, HoldsTogetherOnRandomGamesWhateverTheThreads) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        SCOPED_TRACE(seed);
        const Game game = random_game(seed, 24);
        const Review review = review_game(game, {.nodes = 1000}, never_stop).value();
        EXPECT_EQ(review,
                  review_game(game, {.nodes = 1000, .threads = 3, .workers = system_workers()}, never_stop));
        for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
            const MoveReview& move = review.moves[ply];
            EXPECT_TRUE(is_playable(game.positions()[ply], review.positions[ply].line));
            ASSERT_EQ(move.why.has_value(), move.verdict != MoveVerdict::Ok);
            if (move.why) {
                EXPECT_NE(move.best, move.played);
                EXPECT_TRUE(is_playable(game.positions()[ply], move.why->line));
                EXPECT_EQ(move.why->line.front(), move.why->is_punishment() ? move.played : move.best);
                EXPECT_THAT(Voice().blame(game.positions()[ply], *move.why), ::testing::EndsWith("."));
            }
        }
    }
}

TEST(Review, TakesAGameWithNoMoves) {
    const Review review = reviewed(Game(at("4k3/8/8/8/8/8/q7/4K3 b - - 0 1")));
    EXPECT_TRUE(review.moves.empty());
    EXPECT_LT(review.positions.at(0).evaluation.centipawns, -500);
    EXPECT_THAT(review.accuracy, ::testing::Each(std::nullopt));
}

TEST(Review, StalemateThrowsAWinAway) {
    const Review review = reviewed(played("Qf2", "8/8/8/8/8/6k1/4q3/7K b - - 0 1"));
    EXPECT_EQ(review.positions[1], Analysis{});
    EXPECT_EQ(review.moves[0].verdict, MoveVerdict::Blunder);
    EXPECT_EQ(motif_name(*review.moves[0].why), "stalemate");
    EXPECT_EQ(review.accuracy[0], std::nullopt);
}

TEST(Review, OnlyAThirdRepetitionThrowsAWinAway) {
    constexpr std::string_view queen_up = "1n2k3/pppppppp/8/8/8/8/PPPPPPPP/1N1QK3 b - - 0 1";
    const Review twice = reviewed(played("Nc6 Nc3 Nb8 Nb1 e6", queen_up));
    EXPECT_EQ(twice.count(Color::White, MoveVerdict::Ok), 2);

    const Review thrice = reviewed(played("Nc6 Nc3 Nb8 Nb1 Nc6 Nc3 Nb8 Nb1", queen_up));
    EXPECT_EQ(thrice.moves[7].verdict, MoveVerdict::Blunder);
    EXPECT_EQ(motif_name(*thrice.moves[7].why), "repetition");
    EXPECT_EQ(thrice.count(Color::White, MoveVerdict::Ok), 3);
}

TEST(Review, GoesOnPastADrawThatNobodyClaimed) {
    const Review review = reviewed(played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 f3 e5 g4 Qh4"));
    EXPECT_EQ(motif_name(*review.moves[10].why), "mate-allowed");
    const Review dead = reviewed(played("Ke2 Ke7 Ke3", "4k3/8/8/8/8/8/8/4KB2 w - - 0 1"));
    EXPECT_THAT(dead.positions, ::testing::Each(::testing::Field(&Analysis::evaluation, Evaluation{0})));
}

TEST(Review, ReportsRisingProgressAndStopsWhenAsked) {
    std::vector<double> reports;
    std::atomic<bool> stop = false;
    const Game game = played(scholars_mate);
    EXPECT_TRUE(review_game(game, {.nodes = 1000, .threads = 2, .workers = system_workers()}, stop,
                            [&](const Headway& headway) { reports.push_back(headway.done); }));
    EXPECT_GE(reports.size(), game.positions().size());
    EXPECT_TRUE(std::ranges::is_sorted(reports));
    EXPECT_EQ(reports.back(), 1);

    for (const double when : {0.0, 0.5}) {
        stop = false;
        EXPECT_FALSE(
            review_game(game, quick, stop, [&](const Headway& headway) { stop = headway.done > when; }));
    }
}

TEST(Review, HasAnEvaluationOfEveryPositionAlmostAtOnce) {
    const Game game = played(scholars_mate);
    double done_by_then = 1;
    review_game(game, quick, never_stop, [&](const Headway& headway) {
        if (headway.evaluations.size() == game.positions().size()) {
            done_by_then = std::min(done_by_then, headway.done);
        }
    });
    EXPECT_LT(done_by_then, 0.05);
}

TEST(Review, BlamesTheOperaGameOnTakingTheKnightAndPraisesTheSacrifices) {
    const Game game = played(
        "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 "
        "O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8");
    const Review review = review_game(game, {.workers = system_workers()}, never_stop).value();
    EXPECT_GE(review.moves[19].verdict, MoveVerdict::Mistake) << "10... cxb5";
    EXPECT_EQ(review.moves[21].verdict, MoveVerdict::Ok) << "11... Nbd7";
    for (const int ply : {18, 24, 30}) {
        EXPECT_EQ(review.moves[ply].praise.value().merit, Merit::Sacrifice) << ply;
    }
    EXPECT_THAT(deciding_moments(review), ::testing::Contains(19));
}

TEST(Review, DropsAnInaccuracyThatASecondOpinionDoesNotSee) {
    // Stockfish has g5 and a3 within a tenth of a pawn.
    const Game game = played("g5", "r2qk2r/ppp2ppp/3bpn2/4N3/1n1PpBP1/4P3/PPPQ1P1P/R3KB1R w KQkq - 4 10");
    const Review review = reviewed(game);
    EXPECT_GE(win_drop(Color::White, review.positions[0].evaluation, review.positions[1].evaluation),
              inaccuracy_drop);
    EXPECT_EQ(review.moves[0].verdict, MoveVerdict::Ok);
}

TEST(Review, KeepsAnInaccuracyThatBothOpinionsSee) {
    const Game game = played("e4 e5 f3");
    EXPECT_EQ(review_game(game, {.nodes = 30'000}, never_stop).value().moves.back().verdict,
              MoveVerdict::Inaccuracy);
}

TEST(Review, DoesNotBlameAMoveForAMateThatNoneCouldStop) {
    // The quiet Kg3 mates whatever Black plays.
    const Game game = played("d4 Bd2 a5", "8/8/p4p1p/1p1p1Qpk/8/1P2B3/P4PK1/8 b - - 1 39");
    const Review review = review_game(game, {}, never_stop).value();
    EXPECT_EQ(review.moves[0].verdict, MoveVerdict::Ok);
    EXPECT_EQ(review.moves[2].verdict, MoveVerdict::Ok);
}

TEST(Review, DoesNotBlameAMoveForMissingAMateWhenItMatesAsFast) {
    // Re2+ and Qe4+ both mate in four.
    const Game game = played("Qe4", "4r3/2pk3p/p4pp1/8/2Pq1P2/6P1/6KP/1b6 b - - 0 41");
    EXPECT_EQ(review_game(game, {}, never_stop).value().moves[0].verdict, MoveVerdict::Ok);
}

TEST(Review, NamesTheFastestMateThoughTheGameHadASlowerOne) {
    const Game game = played("Kg5 Qxd8", "3R4/2q2pk1/4p1p1/7p/4RK1P/5P2/1r6/8 w - - 0 1");
    const Review review = review_game(game, {}, never_stop).value();
    EXPECT_EQ(Voice().blame(game.start(), review.moves[0].why.value()), "This allows checkmate with f6#.");
}

TEST(Review, DoesNotCallAMoveThatLosesTooTheOnlyGoodOne) {
    const Game game = played("e6 Qc3 Nf3 Rc8", "r4b1r/pp2p1p1/2k4p/3RP2Q/7N/6K1/Pq4PP/7R w - - 1 22");
    EXPECT_FALSE(review_game(game, {}, never_stop).value().moves[1].praise);
}

TEST(Review, FindsNoMistakeInADeadDraw) {
    const std::array<std::pair<const char*, const char*>, 5> draws{{
        {"Ncd4 Ke4 Nf3", "8/8/8/3k4/8/8/2N1N3/4K3 w - - 0 1"},
        {"Kg5 Kg7 h6 Kh8", "7k/8/8/7P/6K1/8/2B5/8 w - - 0 1"},
        {"e5 Ke6 Ke4 Ke7", "8/8/3k4/8/3KP3/8/8/8 w - - 0 1"},
        {"Rh5 Kd6 Kd4 Bb3", "8/8/4k3/3b4/8/4K3/8/7R w - - 0 1"},
        {"Nd5 Kf5 Kf3 h5", "8/8/6kp/8/8/2N3K1/8/8 w - - 0 1"},
    }};
    for (const auto& [moves, fen] : draws) {
        const Review review = review_game(played(moves, fen), {.nodes = 30'000}, never_stop).value();
        for (const Analysis& position : review.positions) {
            EXPECT_LT(std::abs(position.evaluation.centipawns), 45) << fen;
        }
    }
}

TEST(Review, MarksTheBookAndWhereTheGameLeftIt) {
    const Review review = reviewed(played("e4 e5 Nf3 Nc6 a3 a6"));
    EXPECT_EQ(review.moves[3].book, BookStatus::Follows);
    EXPECT_EQ(review.moves[4].book, BookStatus::Leaves);
    EXPECT_EQ(review.moves[5].book, BookStatus::Outside);
}

TEST(Review, GivesAnAccuracyOnlyForThePhasesThatWerePlayed) {
    const Game opening = played(scholars_mate);
    const Review review = reviewed(opening);
    EXPECT_EQ(phase_accuracy(opening, review, Phase::Opening, Color::Black), review.accuracy[1]);
    EXPECT_EQ(phase_accuracy(opening, review, Phase::Endgame, Color::Black), std::nullopt);

    // The fourth capture leaves six pieces.
    const Game trades =
        played("Rxd8 Rxd8 Rxd8 Nxd8 h3", "2rr2k1/5ppp/2n1bb2/8/8/1NB5/3R1PPP/3R1BK1 w - - 0 20");
    EXPECT_EQ(phase_accuracy(trades, reviewed(trades), Phase::Opening, Color::White), std::nullopt);
    EXPECT_TRUE(phase_accuracy(trades, reviewed(trades), Phase::Middlegame, Color::Black));
    EXPECT_TRUE(phase_accuracy(trades, reviewed(trades), Phase::Endgame, Color::White));
    EXPECT_EQ(phase_accuracy(trades, reviewed(trades), Phase::Endgame, Color::Black), std::nullopt);
}

TEST(ReviewCache, GivesBackTheReviewOfExactlyThatGame) {
    storage::Store store;
    for (const Game& game : {played(scholars_mate), played("f3 e5 g4 Qh4"),
                             played("O-O O-O-O", "1r2k1rr/pppq1ppp/8/8/8/8/PPPQ1PPP/RR2K1R1 w GBgb - 0 1")}) {
        EXPECT_EQ(load_review(store, game), std::nullopt);
        const Review review = reviewed(game);
        save_review(store, game, review);
        save_review(store, game, review);
        EXPECT_EQ(load_review(store, game), review);
    }
    EXPECT_EQ(store.list("chess.reviews").size(), 3);
    EXPECT_EQ(load_review(store, played("f3 e5 g4")), std::nullopt);
}

TEST(ReviewCache, DropsTheOldestAndIgnoresDamage) {
    storage::Store store;
    const auto game_number = [](std::size_t number) {
        return Game(at(fmt::format("4k3/8/8/8/8/8/8/4K3 w - - 0 {}", number)));
    };
    for (std::size_t number = 1; number <= cached_reviews + 1; ++number) {
        save_review(store, game_number(number), review_from(game_number(number), {Analysis{}}));
    }
    EXPECT_FALSE(load_review(store, game_number(1)));
    EXPECT_TRUE(load_review(store, game_number(2)));

    auto [name, text] = store.list("chess.reviews").front();
    store.put({"chess.reviews", name}, text.replace(text.find(R"("line":"")"), 9, R"("line":"e1e8")"));
    EXPECT_FALSE(load_review(store, game_number(2)));
}

}  // namespace
}  // namespace parlor::chess::coach::test
