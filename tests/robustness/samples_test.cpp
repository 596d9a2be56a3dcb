// The files in samples/1 were written by the first release. They never change: every later one must read
// them.

#include <gtest/gtest.h>

#include "chess/notation/fen.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/play/engine_shelf.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/practice.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"
#include "chess/saves/review_cache.hpp"
#include "chess/saves/save_slots.hpp"
#include "chess/saves/usual_game.hpp"
#include "robustness/player.hpp"
#include "wordmonger/saves/save.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;

constexpr chess::Timestamp sample_time{1'804'500'000s};

class FirstRelease : public ::testing::Test {
protected:
    static QString filled(const TemporaryFolder& folder) {
        std::filesystem::copy(PARLOR_SAMPLES "/1/parlor.db", folder.path());
        return QString::fromStdString(folder.path().string());
    }

    void TearDown() override {
        EXPECT_EQ(saves_.notice(), SaveQueue::NoNotice);
        EXPECT_TRUE(store_.list("set-aside").empty());
    }

    std::string text_at(const char* collection, const char* name) const {
        return store_.get({collection, name}).value();
    }

    TemporaryFolder folder_;
    SaveQueue saves_{filled(folder_)};
    storage::Store& store_ = saves_.store();
};

TEST_F(FirstRelease, Settings) {
    const Settings settings(store_);
    EXPECT_EQ(settings.nickname(), "Zoë");
    EXPECT_EQ(settings.language(), "en");
    EXPECT_EQ(std::pair(settings.musicVolume(), settings.effectsVolume()), std::pair(35, 90));
    EXPECT_TRUE(settings.metalBoard() && settings.faceToFace());
    EXPECT_FALSE(settings.tutorial() || settings.reducedMotion() || settings.fullScreen());

    const chess::UsualGame usual{{.opponent = chess::Level::Intermediate,
                                  .player = chess::Color::Black,
                                  .clocks = chess::TimeControl{{{600s, 5s}, {600s, 5s}}}},
                                 chess::Variant::Chess960};
    EXPECT_EQ(chess::load_usual_game(store_), usual);
    EXPECT_EQ(chess::EngineShelf(store_, "0123456789abcdef", {}).spec_of("Stockfish").value().command.at(0),
              "/usr/games/stockfish");
}

TEST_F(FirstRelease, ChessAutosavesAndSlots) {
    using namespace chess;
    const Match single = load_autosave(store_, Mode::SinglePlayer).value().value();
    EXPECT_EQ(single.state().id, 105U);
    EXPECT_EQ(single.terms(),
              (Terms{.opponent = Level::Easy, .clocks = TimeControl{{{300s, 3s}, {180s, 2s}}}}));
    EXPECT_EQ(to_fen(single.position()), "rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3");
    EXPECT_EQ(single.time_left(Color::Black), 179s);
    EXPECT_EQ(single.state().time_played, 10s);
    EXPECT_TRUE(single.state().assisted);

    const Match two = load_autosave(store_, Mode::TwoPlayer).value().value();
    EXPECT_EQ(two.position().variant(), Variant::Chess960);
    EXPECT_TRUE(to_fen(two.position()).starts_with("bbqnnrkr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/BBQNNRKR w"));

    const auto kept = load_slots(store_);
    ASSERT_EQ(kept.size(), 1U);
    EXPECT_EQ(kept[0].name, "Sicilian");
    EXPECT_EQ(kept[0].save.value().match, single);
    EXPECT_EQ(kept[0].save.value().time, sample_time);

    const Help help = with_all_help(store_, Match({.id = 105})).help();
    EXPECT_TRUE(help.assisted);
    EXPECT_EQ(help.weakest, Opponent(Level::Easy));
}

TEST_F(FirstRelease, ChessResultsAndFinishedGames) {
    using namespace chess;
    const std::vector<MatchResult> results{
        {101, 1, sample_time, Level::Hard, Color::Black, Verdict::Loss, 4},
        {102, 2, sample_time, Matched{1240}, Color::White, Verdict::Win, 2, false, true},
        {104, 3, sample_time, OutsideEngine{"Stockfish", 500ms}, Color::White, Verdict::Loss, 1}};
    EXPECT_EQ(load_results(store_).readable, results);
    EXPECT_EQ(load_finished_match(store_, 102).value().outcome(), (Outcome{Ending::OutOfTime, Color::White}));

    const auto recent = recent_games(store_);
    ASSERT_EQ(recent.size(), 4U);
    EXPECT_EQ(recent[0].match.outcome(), (Outcome{Ending::Resignation, Color::Black}));
    EXPECT_EQ(held_matches(store_), std::vector<std::uint64_t>{103});
    EXPECT_EQ(load_held_match(store_, 103).value(), recent[1].match);
}

TEST_F(FirstRelease, ChessReviewsAndPuzzles) {
    using namespace chess;
    const auto review = coach::load_review(store_, load_finished_match(store_, 101).value().game()).value();
    ASSERT_EQ(review.moves.size(), 7U);
    EXPECT_EQ(review.moves[5].verdict, coach::MoveVerdict::Blunder);
    EXPECT_EQ(to_uci(review.moves[5].best), "g7g6");

    const auto puzzles = coach::load_puzzles(store_).readable;
    ASSERT_EQ(puzzles.size(), 1U);
    EXPECT_EQ(to_uci(puzzles[0].played), "g8f6");
    EXPECT_EQ(puzzles[0].best, review.positions[5]);
    EXPECT_EQ(puzzles[0].schedule, (coach::Schedule{sample_time + 60s, 1, 1}));
    EXPECT_EQ(coach::unmined_matches(store_), (std::vector<std::uint64_t>{104, 102}));
}

TEST_F(FirstRelease, WordMongerRunsAndReplays) {
    using namespace wordmonger;
    const State run = decode(text_at("wordmonger.autosaves", "classic")).value();
    EXPECT_EQ(std::tuple(run.level, run.run.points, run.run.words, run.run.ticks),
              std::tuple(2, 441, 24, 8901));
    EXPECT_EQ(run.run.best.word, "thy");
    EXPECT_EQ(run.board.tile_count(), 33);
    EXPECT_EQ(run.rolls.state(), 12542825335016547890U);
    EXPECT_EQ(run.bomb_timer_ticks, 3000);
    EXPECT_EQ(decode(text_at("wordmonger.autosaves", "relaxed")).value().mode, Mode::Relaxed);

    const Journal journal = decode_journal(text_at("wordmonger.journals", "classic")).value();
    EXPECT_EQ(std::tuple(journal.seed, journal.points, journal.commands.size()), std::tuple(8U, 441, 45U));

    const Journal replay = decode_journal(read_file(PARLOR_SAMPLES "/1/run.wmreplay")).value();
    EXPECT_EQ(std::tuple(replay.seed, replay.points, replay.commands.size()), std::tuple(7U, 79, 8U));
    EXPECT_EQ(replay.commands[1], (TimedCommand{200, SlideTile{{2, 6}, {2, 1}}}));
    EXPECT_EQ(decode_journal(text_at("wordmonger.replays", "classic")).value(), replay);
}

TEST_F(FirstRelease, WordMongerScoresDaysAndWords) {
    using namespace wordmonger;
    EXPECT_EQ(ScoreTable::decode(text_at("wordmonger.scores", "classic")).value().entries(),
              (std::vector<ScoreEntry>{{79, 2, "Zoë", "cart", 2001, "2027-03-08"}}));

    const DailyTry day = DailyLog(store_).on(Date(2027y / 3 / 8)).value();
    EXPECT_TRUE(day.finished && day.exploded);
    EXPECT_EQ(day.level_points, (std::vector{78, 0}));
    EXPECT_EQ(day.words, 5);
    EXPECT_EQ(day.started.utc_offset, 1h);

    WordBook book(store_);
    ASSERT_EQ(book.entries().size(), 36U);
    EXPECT_EQ(book.entries()[14], (BookEntry{"frail", 1, 63}));
    ASSERT_EQ(book.readings().size(), 5U);
    EXPECT_EQ(book.readings()[4], (PowerReading{"2027-03-08", 1795}));
}

}  // namespace
}  // namespace parlor::testing
