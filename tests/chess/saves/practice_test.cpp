#include "chess/saves/practice.hpp"

#include <gmock/gmock.h>

#include "chess/coach/reviewing.hpp"
#include "chess/saves/results.hpp"

namespace parlor::chess::coach::test {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr Timestamp noon{1'700'000'000s};
constexpr std::chrono::days day{1};

constexpr std::string_view puzzle_version_1 =
    R"({"attempts":3,"best":{"centipawns":60,"leader":"black","line":"b1c3 b8c6"},"chess960":false,)"
    R"("fen":"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2","format":"parlor-chess-puzzle",)"
    R"("last_tried":1700000000,"lead_in":{"from":"e7","to":"e5"},"played":"g2g4",)"
    R"("reply":{"leader":"black","line":"d8h4","mate_in":1},"streak":2,"verdict":"blunder","version":1})";
const storage::Key fools_key{"chess.puzzles", "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w HAha -"};

/// The puzzle from a game's last move.
Puzzle puzzle_of(std::string_view moves, std::string_view fen = start_fen) {
    const Game game = played(moves, fen);
    return puzzle_at(game, reviewed(game), game.moves().size() - 1);
}

Answer answered(const Puzzle& puzzle, std::string_view move, const Effort& effort = quick) {
    return judge_answer(puzzle, move_in(puzzle.position, move), effort, never_stop).value();
}

/// The puzzles from 1. a3, if it were to change the evaluation so.
std::vector<Puzzle> puzzles_from(Evaluation before, Evaluation after,
                                 std::optional<Evaluation> runner_up = {}) {
    const Game game = played("a3");
    const Review review = review_from(game, {{before, played("e4").moves(), runner_up.value_or(after)},
                                             {after, {move_in(game.position(), "e5")}}});
    return find_puzzles(game, review, Color::White);
}

/// Of the scholar's mate, with no bad move but the one that allows it.
Review one_blunder_review(const Game& game) {
    std::vector<Analysis> positions;
    for (const Move move : game.moves()) {
        positions.push_back({{0}, {move}});
    }
    positions[5].line = {move_in(game.positions()[5], "g6")};
    positions[5].threat = move_in(game.positions()[5].pass(), "Qxf7");
    positions[6].evaluation = mate_by(Color::White, 1);
    positions.push_back({{mate_centipawns, 0}});
    return review_from(game, positions);
}

TEST(Puzzles, ComeFromThePlayersOwnMistakes) {
    const Game game = played(scholars_mate);
    const Review review = one_blunder_review(game);
    const std::vector<Puzzle> puzzles = find_puzzles(game, review, Color::Black);
    ASSERT_THAT(puzzles, SizeIs(1));
    EXPECT_EQ(puzzles[0].position, game.positions()[5]);
    EXPECT_EQ(puzzles[0].lead_in, game.moves()[4]);
    EXPECT_EQ(motif_name(puzzles[0].why()), "mate-allowed");
    EXPECT_THAT(find_puzzles(game, review, Color::White), IsEmpty());
}

TEST(Puzzles, SkipWhatTeachesNothing) {
    EXPECT_THAT(puzzles_from({0}, {-120}), SizeIs(1));
    EXPECT_THAT(puzzles_from({0}, {-80}), IsEmpty());
    EXPECT_THAT(puzzles_from({-300}, mate_by(Color::Black, 2)), SizeIs(1));
    EXPECT_THAT(puzzles_from({-800}, mate_by(Color::Black, 2)), IsEmpty());
    EXPECT_THAT(puzzles_from(mate_by(Color::White, 2), {800}), SizeIs(1));
    EXPECT_THAT(puzzles_from(mate_by(Color::White, 9), {800}), IsEmpty());

    const Game drawn =
        played("Nc6 Nc3 Nb8 Nb1 Nc6 Nc3 Nb8 Nb1", "1n2k3/pppppppp/8/8/8/8/PPPPPPPP/1N1QK3 b - - 0 1");
    EXPECT_THAT(find_puzzles(drawn, reviewed(drawn), Color::White), IsEmpty());
}

TEST(Puzzles, NeedAClearAnswer) {
    EXPECT_THAT(puzzles_from({0}, {-500}, Evaluation{-120}), SizeIs(1));
    EXPECT_THAT(puzzles_from({0}, {-500}, Evaluation{-30}), IsEmpty());

    const Game careless = played("e4 e5 Ba6 Nxa6");
    ASSERT_EQ(reviewed(careless).moves[2].verdict, MoveVerdict::Blunder);
    EXPECT_THAT(find_puzzles(careless, reviewed(careless), Color::White), IsEmpty()) << "h3 would do";
}

TEST(Puzzles, AcceptAnyMoveAboutAsGoodAsTheBest) {
    const Puzzle puzzle = puzzle_of("e4 e5 Bc4 Nc6 Qh5 Nf6");
    EXPECT_TRUE(answered(puzzle, "g6").accepted);
    // The engine has it 3 points behind, of the 5 allowed, which is too fine for a quick search.
    EXPECT_TRUE(answered(puzzle, "Qe7", Effort{}).accepted);
    for (const std::string_view move : {"Nf6", "a6"}) {
        const Answer answer = answered(puzzle, move);
        EXPECT_FALSE(answer.accepted);
        EXPECT_EQ(motif_name(*answer.why), "mate-allowed");
        EXPECT_EQ(answer.line.size(), 2);
    }

    const std::atomic<bool> stopped = true;
    EXPECT_EQ(judge_answer(puzzle, move_in(puzzle.position, "a6"), quick, stopped), std::nullopt);
}

TEST(Puzzles, AShortMateNeedsAMate) {
    const Puzzle puzzle = puzzle_of("h3", "6k1/5ppp/8/8/7q/8/5PPP/RR4K1 w - - 0 1");
    for (const std::string_view mate : {"Ra8+", "Rb8+"}) {
        EXPECT_TRUE(answered(puzzle, mate).accepted);
        EXPECT_EQ(answered(puzzle, mate).evaluation, mate_by(Color::White, 1));
    }
    EXPECT_EQ(motif_name(*answered(puzzle, "Rc1").why), "mate-missed");
}

TEST(Schedule, SpacesSuccessesOutUntilMastery) {
    Schedule schedule{.last_tried = noon};
    Timestamp now = noon;
    for (const int days : {0, 1, 3, 7}) {
        now += days * day;
        EXPECT_EQ(schedule.is_due(now - 7h), days == 0);
        EXPECT_TRUE(schedule.is_due(now - 1h));
        schedule = after_attempt(schedule, true, now);
    }
    EXPECT_TRUE(schedule.mastered());
    EXPECT_FALSE(schedule.is_due(now + 999 * day));
}

TEST(Schedule, AMissStartsAgainAndAnEarlySuccessChangesNothing) {
    const Schedule learning{noon, 2, 2};
    EXPECT_EQ(after_attempt(learning, true, noon + 1h), (Schedule{noon, 2, 3}));
    const Schedule missed = after_attempt(learning, false, noon + 1h);
    EXPECT_EQ(missed.streak, 0);
    EXPECT_EQ(missed.due(), noon + 1h + 10min);
    EXPECT_TRUE(learning.is_due(noon - 400 * day));
}

TEST(Practice, KeepsEachPositionOnceAndWhole) {
    storage::Store store;
    std::vector puzzles{puzzle_of("f3 e5 g4"),
                        puzzle_of("O-O Qd3", "1r2k1rr/pppq1ppp/8/8/8/8/PPPQ1PPP/RR2K1R1 w GBgb - 0 1")};
    EXPECT_EQ(add_puzzles(store, puzzles, noon), 2);
    EXPECT_EQ(add_puzzles(store, std::vector{puzzle_of("Nf3 Nf6 Ng1 Ng8 f3 e5 g4")}, noon + day), 0);
    puzzles[0].schedule = puzzles[1].schedule = {.last_tried = noon};
    EXPECT_THAT(load_puzzles(store).due(noon), ::testing::UnorderedElementsAreArray(puzzles));

    record_attempt(store, puzzles[0], true, noon);
    record_attempt(store, puzzles[1], false, noon);
    EXPECT_THAT(load_puzzles(store).due(noon), IsEmpty());
    EXPECT_EQ(load_puzzles(store).next_due(), noon + 10min);
    for (int week = 1; week < mastery_streak; ++week) {
        record_attempt(store, puzzles[0], true, noon + 7 * week * day);
    }
    EXPECT_EQ(load_puzzles(store).mastered(), 1);
    EXPECT_EQ(load_puzzles(store).readable.back().position, puzzles[0].position);
}

TEST(Practice, ReadsVersionOneAndCountsWhatItCannotRead) {
    storage::Store store({{fools_key, std::string(puzzle_version_1)}});
    EXPECT_EQ(load_puzzles(store).readable.at(0).schedule, (Schedule{noon, 2, 3}));
    for (const auto& [sound, damaged] : {std::pair<std::string, std::string>{"g2g4", "g2g5"},
                                         {"g2g4", "b1c3"},
                                         {"g2g4", ""},
                                         {"b1c3 b8c6", ""},
                                         {"d8h4", "d8d1"},
                                         {"RNBQKBNR", "RNBQ1BNR"},
                                         {R"("e7")", R"("e9")"},
                                         {R"("streak":2)", R"("streak":-1)"},
                                         {R"("version":1)", R"("version":2)"}}) {
        std::string text(puzzle_version_1);
        store.put(fools_key, text.replace(text.find(sound), sound.size(), damaged));
        EXPECT_EQ(load_puzzles(store).unreadable, 1) << sound << " to " << damaged;
    }

    const std::vector again{puzzle_of("f3 e5 g4")};
    EXPECT_EQ(add_puzzles(store, again, noon), 0) << "a newer release's puzzle stays";
    const auto newer = store.get(fools_key);
    record_attempt(store, again.front(), true, noon);
    EXPECT_EQ(store.get(fools_key), newer);
    store.put(fools_key, "{");
    EXPECT_EQ(add_puzzles(store, again, noon), 1);
    EXPECT_THAT(store.list("set-aside"), SizeIs(1));
}

TEST(Practice, APuzzleThatIsFiledUnderAnotherPositionIsUnreadable) {
    storage::Store store;
    store.put({fools_key.collection, "8/8/8/8/8/8/8/K1k5 w - -"}, std::string(puzzle_version_1));
    EXPECT_EQ(load_puzzles(store).unreadable, 1);
}

TEST(Practice, MinesEachFinishedMatchOnceForItsHumanSide) {
    storage::Store store;
    const Game game = played(scholars_mate);
    const Match won({.id = 1, .terms = {.player = Color::White}, .game = game});
    const Match lost({.id = 2, .terms = {.player = Color::Black}, .game = game});
    for (const Match& match : {won, lost, Match({.id = 3, .game = game})}) {
        store.commit(progress_changes(store, match, noon));
    }
    EXPECT_THAT(unmined_matches(store), ElementsAre(3, 2, 1));
    const Review review = one_blunder_review(game);
    EXPECT_EQ(mine_match(store, won, review, noon), 0);
    EXPECT_EQ(mine_match(store, lost, review, noon), 1);
    EXPECT_EQ(mine_match(store, lost, review, noon), 0);
    EXPECT_THAT(unmined_matches(store), ElementsAre(3));
    mark_mined(store, 3);
    EXPECT_THAT(unmined_matches(store), IsEmpty());
}

}  // namespace
}  // namespace parlor::chess::coach::test
