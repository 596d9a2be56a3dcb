// The files in samples/1 were written by 0.1.0. Neither they nor the values expected here ever change: every
// later release must read them to the same content. promised/replays.txt plays the replays among them.

#include <memory>
#include <stdexcept>

#include <gtest/gtest.h>
#include <sqlite3.h>

#include "chess/notation/fen.hpp"
#include "chess/notation/uci_move.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/practice.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/results.hpp"
#include "chess/saves/review_cache.hpp"
#include "chess/saves/save_slots.hpp"
#include "chess/saves/usual_game.hpp"
#include "store/store.hpp"
#include "support/recent_games.hpp"
#include "wordmonger/saves/daily.hpp"
#include "wordmonger/saves/save.hpp"
#include "wordmonger/saves/score_table.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::testing {
namespace {

using namespace std::chrono_literals;

constexpr chess::Timestamp sample_time{1'804'500'000s};

/// Read with SQLite alone, so that these tests depend on nothing but the readers of the forms.
storage::Entries sample_entries() {
    sqlite3* opened = nullptr;
    sqlite3_open_v2(PARLOR_SAMPLES "/1/parlor.db", &opened, SQLITE_OPEN_READONLY, nullptr);
    const std::unique_ptr<sqlite3, decltype(&sqlite3_close)> database(opened, sqlite3_close);
    storage::Entries entries;
    const auto add_row = [](void* into, int /*count*/, char** row, char** /*names*/) {
        static_cast<storage::Entries*>(into)->emplace(storage::Key{row[0], row[1]}, row[2]);
        return 0;
    };
    if (sqlite3_exec(opened, "SELECT collection, name, value FROM entries", add_row, &entries, nullptr) !=
        SQLITE_OK) {
        throw std::runtime_error(sqlite3_errmsg(opened));
    }
    return entries;
}

class FirstRelease : public ::testing::Test {
protected:
    void TearDown() override { EXPECT_TRUE(store_.list("set-aside").empty()); }

    std::string text_at(const char* collection, const char* name) const {
        return store_.get({collection, name}).value();
    }

    storage::Store store_{sample_entries()};
};

TEST_F(FirstRelease, ChessUsualGame) {
    const chess::UsualGame usual{{.opponent = chess::Level::Intermediate,
                                  .player = chess::Color::Black,
                                  .clocks = chess::TimeControl{{{600s, 5s}, {600s, 5s}}}},
                                 chess::Variant::Chess960};
    EXPECT_EQ(chess::load_usual_game(store_), usual);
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
    const auto results = load_results(store_).readable;
    ASSERT_EQ(results.size(), 3U);
    const auto facts = [](const MatchResult& result) {
        return std::tuple(result.id, result.number, result.time, result.opponent, result.player,
                          result.verdict, result.moves, result.assisted, result.on_time);
    };
    using Facts = decltype(facts(results[0]));
    EXPECT_EQ(facts(results[0]),
              Facts(101, 1, sample_time, Level::Hard, Color::Black, Verdict::Loss, 4, false, false));
    EXPECT_EQ(facts(results[1]),
              Facts(102, 2, sample_time, Matched{1240}, Color::White, Verdict::Win, 2, false, true));
    EXPECT_EQ(facts(results[2]), Facts(104, 3, sample_time, OutsideEngine{"Stockfish", 500ms}, Color::White,
                                       Verdict::Loss, 1, false, false));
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

TEST_F(FirstRelease, WordMongerRuns) {
    using namespace wordmonger;
    const State run = decode(text_at("wordmonger.autosaves", "classic")).value();
    EXPECT_EQ(std::tuple(run.level, run.run.points, run.run.words, run.run.ticks),
              std::tuple(2, 441, 24, 8901));
    EXPECT_EQ(run.run.best.word, "thy");
    EXPECT_EQ(run.board.tile_count(), 33);
    EXPECT_EQ(run.rolls.state(), 12542825335016547890U);
    EXPECT_EQ(run.bomb_timer_ticks, 3000);

    const State relaxed = decode(text_at("wordmonger.autosaves", "relaxed")).value();
    EXPECT_EQ(relaxed.mode, Mode::Relaxed);
    EXPECT_EQ(std::tuple(relaxed.seed, relaxed.run.points, relaxed.run.ticks), std::tuple(9U, 71, 600));
}

TEST_F(FirstRelease, WordMongerScoresDaysAndWords) {
    using namespace wordmonger;
    EXPECT_EQ(ScoreTable::decode(text_at("wordmonger.scores", "classic")).value().entries(),
              (std::vector<ScoreEntry>{{79, 2, "Zoë", "cart", 2001, "2027-03-08"}}));
    EXPECT_EQ(ScoreTable::decode(text_at("wordmonger.scores", "daily")).value().entries(),
              (std::vector<ScoreEntry>{{78, 2, "Zoë", "bee", 2120, "2027-03-08"}}));

    const DailyTry day = DailyLog(store_).on(Date(2027y / 3 / 8)).value();
    EXPECT_TRUE(day.finished && day.exploded);
    EXPECT_EQ(day.level_points, (std::vector{78, 0}));
    EXPECT_EQ(day.words, 5);
    EXPECT_EQ(day.started.utc_offset, 1h);

    WordBook book(store_);
    const std::vector<BookEntry> words{{"ani", 1, 6},    {"ant", 1, 10},  {"ape", 1, 10},   {"bee", 1, 22},
                                       {"bout", 1, 16},  {"cart", 1, 24}, {"coal", 1, 12},  {"dams", 1, 16},
                                       {"dear", 1, 8},   {"den", 1, 8},   {"feet", 1, 15},  {"fez", 1, 36},
                                       {"foal", 1, 18},  {"fox", 1, 36},  {"frail", 1, 63}, {"gab", 1, 20},
                                       {"grew", 1, 10},  {"hag", 1, 26},  {"hog", 1, 21},   {"irk", 1, 14},
                                       {"jot", 1, 20},   {"lyre", 1, 14}, {"mes", 1, 16},   {"miser", 1, 21},
                                       {"nip", 1, 16},   {"oaf", 1, 28},  {"oar", 1, 8},    {"ode", 1, 12},
                                       {"otter", 1, 18}, {"pun", 1, 8},   {"roe", 1, 12},   {"thy", 1, 38},
                                       {"tin", 1, 3},    {"tint", 1, 10}, {"tow", 1, 24},   {"vie", 1, 30}};
    EXPECT_EQ(book.entries(), words);
    const std::string date = "2027-03-08";
    EXPECT_EQ(book.readings(), (std::vector<PowerReading>{
                                   {date, 2001}, {date, 2001}, {date, 2120}, {date, 2120}, {date, 1795}}));
}

}  // namespace
}  // namespace parlor::testing
