#include "store/merge.hpp"

#include <array>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "app/data/collections.hpp"
#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/practice.hpp"
#include "chess/saves/recent_games.hpp"
#include "chess/saves/result_json.hpp"
#include "chess/saves/save_slots.hpp"
#include "store/backup_file.hpp"
#include "store/set_aside.hpp"
#include "support/recent_games.hpp"
#include "support/temporary_folder.hpp"
#include "wordmonger/saves/save.hpp"
#include "wordmonger/saves/score_table.hpp"
#include "wordmonger/saves/word_book.hpp"

namespace parlor::data {
namespace {

using storage::Entries;
using storage::Key;
using storage::Store;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::Pair;

constexpr const char* newer_match = R"({"format":"parlor-chess-match","version":99})";
constexpr const char* puzzle_name = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w HAha -";

std::string puzzle_text(int attempts, int version = 1) {
    return fmt::format(
        R"({{"attempts":{},"best":{{"centipawns":60,"leader":"black","line":"b1c3"}},"chess960":false,)"
        R"("fen":"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2","last_tried":1,)"
        R"("format":"parlor-chess-puzzle","played":"g2g4","reply":{{"leader":"black","line":"d8h4","mate_in":1}},)"
        R"("streak":0,"verdict":"blunder","version":{}}})",
        attempts, version);
}

std::string daily_text(int hour, bool finished) {
    return fmt::format(
        R"({{"exploded":false,"finished":{},"format":"parlor-wordmonger-daily","level_points":[7],)"
        R"("started_at":{},"utc_offset_plus_a_day":86400,"version":1,"words":5}})",
        finished, hour * 3600);
}

std::string run_text(std::uint64_t seed, int ticks) {
    static const auto sample = wordmonger::decode(testing::read_file(PARLOR_SAMPLES "/2/saved-run.json"));
    wordmonger::State state = sample.value();
    state.seed = seed;
    state.run.ticks += ticks;
    return encode(state);
}

std::string scores_text(const std::vector<int>& scores, const std::string& name = "") {
    wordmonger::ScoreTable table;
    for (const int points : scores) {
        table.add({.points = points, .name = name, .best_word = "cat", .date = "2027-03-08"});
    }
    return table.encode();
}

chess::Timestamp hour(int count) {
    return chess::Timestamp(std::chrono::hours(count));
}

chess::Match match_of(std::uint64_t id) {
    return chess::Match({.id = id, .game = chess::test::played("e4 e5")});
}

void finish(Store& store, std::uint64_t id, int at_hour) {
    chess::Match match = match_of(id);
    match.resign();
    // In this order it is kept twice, as release 0.1.0 kept it.
    remember_game(store, match, hour(at_hour));
    store.commit(progress_changes(store, match, hour(at_hour)));
}

storage::MergeSummary import(Store& store, const Entries& theirs) {
    protect_newer(store, collections());
    return merge(store, storage::decode_backup(storage::encode_backup(theirs).value()).value(),
                 collections());
}

/// The store's value after `theirs` is imported over `ours`.
std::string merged(const Key& key, const std::string& ours, const std::string& theirs) {
    Store store(Entries{{key, ours}});
    import(store, {{key, theirs}});
    return store.get(key).value();
}

/// There are few keys and values to choose from, so two players' data often clash.
Entries random_data(Random& random) {
    Store store;
    protect_newer(store, collections());
    const auto few = [&] { return random.between(1, 4); };
    const auto few_ids = [&] { return static_cast<std::uint64_t>(few()); };
    const auto any_key = [&] {
        return std::next(store.entries().begin(), random.below(int(store.entries().size())))->first;
    };
    const std::vector<std::function<void()>> actions{
        [&] { finish(store, few_ids(), few()); },
        [&] { store.commit(progress_changes(store, match_of(few_ids()), hour(few()))); },
        [&] { save_slot(store, random.chance(1, 2) ? "a" : "a (2)", match_of(few_ids()), hour(few())); },
        [&] { store.put({"chess.puzzles", puzzle_name}, puzzle_text(few(), random.chance(1, 4) ? 9 : 1)); },
        [&] { store.put({random.chance(1, 2) ? "chess.slots" : "chess.recent", "a"}, newer_match); },
        [&] { store.put({"wordmonger.autosaves", "classic"}, run_text(few_ids(), few())); },
        [&] { store.put({"wordmonger.daily", "1970-01-01"}, daily_text(few(), random.chance(1, 2))); },
        [&] {
            store.put({"wordmonger.scores", "classic"},
                      scores_text({few(), few(), few(), few(), few(), few()}));
        },
        [&] { store.put({"wordmonger.words", "cat"}, wordmonger::encode_book_entry({"cat", few(), few()})); },
        [&] {
            store.put({"wordmonger.power", "1970-01-01"}, wordmonger::encode_power_readings({few(), few()}));
        },
        [&] { store.put({"a.later.game", "x"}, std::to_string(few())); },
        [&] { store.put(any_key(), "damaged " + std::to_string(few())); },
        [&] { store.set_aside(any_key()); },
    };
    store.put({"settings", "nickname"}, std::to_string(few()));
    for (int count = random.below(30); count > 0; --count) {
        random.pick(actions)();
    }
    return store.entries();
}

/// Whether the store has the value somewhere, or has all that it says.
bool survives(const Store& store, const Key& key, const std::string& value) {
    const std::string now = store.get(key).value_or("");
    const auto has_value = [&](const auto& entry) {
        return entry.second == value ||
               (chess::skim_result(value) && chess::skim_result(entry.second) &&
                chess::renumber_result(value, 0) == chess::renumber_result(entry.second, 0));
    };
    if (std::ranges::any_of(store.entries(), has_value)) {
        return true;
    }
    const auto is_within = [](const auto& part, const auto& whole) {
        return std::ranges::all_of(part, [&](const auto& item) {
            return std::ranges::count(part, item) <= std::ranges::count(whole, item);
        });
    };
    if (key.collection == "wordmonger.scores") {
        return is_within(wordmonger::ScoreTable::decode(value).value().entries(),
                         wordmonger::ScoreTable::decode(now).value().entries());
    }
    if (key.collection == "wordmonger.power") {
        return is_within(wordmonger::decode_power_readings(value).value(),
                         wordmonger::decode_power_readings(now).value());
    }
    if (key.collection == "chess.help") {
        // A match keeps the help of both sides, so adding this side's again changes nothing.
        chess::Match match;
        match.inherit(chess::decode_help(now).value());
        match.inherit(chess::decode_help(value).value());
        return encode_help(match.help()) == now;
    }
    const auto before = wordmonger::decode_book_entry(key.name, value);
    const auto after = wordmonger::decode_book_entry(key.name, now);
    return before && after && after->count >= before->count && after->best_points >= before->best_points;
}

TEST(Import, TwiceChangesNothing) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        Store store(random_data(random));
        const Entries theirs = random_data(random);
        import(store, theirs);
        store.take_changes();
        RC_ASSERT(import(store, theirs).known == theirs.size());
        import(store, Entries(store.entries()));
        RC_ASSERT(store.take_changes().empty());
    }));
}

TEST(Import, LosesNothingOfEitherSideAndMovesNoNewerValue) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        const Entries ours = random_data(random);
        const Entries theirs = random_data(random);
        Store store(ours);
        import(store, theirs);
        for (const Entries& side : {ours, theirs}) {
            for (const auto& [key, value] : side) {
                RC_LOG() << key.collection << ' ' << key.name << ' ' << value << '\n';
                RC_ASSERT(survives(store, key, value));
            }
        }
        for (const auto& [key, value] : ours) {
            if (!home_of(key) && (value == newer_match || value == puzzle_text(1, 9))) {
                RC_ASSERT(store.entries().at(key) == value);
            }
        }
    }));
}

TEST(Import, InterleavesTwoHistoriesByTime) {
    Store ours;
    Store theirs;
    finish(ours, 1, 1);
    finish(theirs, 2, 2);
    finish(theirs, 3, 3);
    finish(ours, 4, 4);
    EXPECT_EQ(import(ours, theirs.entries()), storage::MergeSummary{.added = 4});
    finish(ours, 5, 0);
    const auto has_id = [](int id) { return Field(&chess::MatchResult::id, id); };
    EXPECT_THAT(chess::load_results(ours).readable,
                ElementsAre(has_id(1), has_id(2), has_id(3), has_id(4), has_id(5)));
    std::vector<std::uint64_t> recent;
    for (const chess::Save& save : chess::recent_games(ours)) {
        recent.push_back(save.match.state().id);
    }
    EXPECT_THAT(recent, ElementsAre(5, 4, 3, 2, 1));
}

TEST(Import, KeepsAClashingAutosaveOrSlotAsASlot) {
    const std::string long_name = "ééééééééééééééééééééééééééééééé!";
    Store ours;
    Store theirs;
    ours.commit(autosave_changes(match_of(1)));
    save_slot(ours, long_name, match_of(2), hour(1));
    theirs.commit(autosave_changes(match_of(3), hour(48)));
    save_slot(theirs, long_name, match_of(4), hour(2));
    import(ours, theirs.entries());
    EXPECT_EQ(load_autosave(ours, chess::Mode::SinglePlayer).value(), match_of(1));
    EXPECT_THAT(chess::load_slots(ours),
                ElementsAre(Field(&chess::Slot::name, "1970-01-03"),
                            Field(&chess::Slot::name, long_name.substr(0, 56) + " (2)"),
                            Field(&chess::Slot::name, long_name)));
}

TEST(Import, AnotherRunWaitsUntilTheModeIsFree) {
    const Key key{"wordmonger.autosaves", "classic"};
    Store store(Entries{{key, run_text(1, 0)}});
    import(store, {{key, run_text(2, 0)}});
    prepare(store, collections());
    EXPECT_EQ(store.get(key), run_text(1, 0));
    store.erase(key);
    prepare(store, collections());
    EXPECT_EQ(store.entries(), (Entries{{key, run_text(2, 0)}}));
}

TEST(Import, TheFurtherOfTwoSavesStands) {
    const auto expect_winner = [](const Key& key, const std::string& behind, const std::string& ahead) {
        EXPECT_EQ(merged(key, behind, ahead), ahead);
        EXPECT_EQ(merged(key, ahead, behind), ahead);
    };
    expect_winner({"wordmonger.autosaves", "classic"}, run_text(1, 0), run_text(1, 50));
    expect_winner({"wordmonger.daily", "1970-01-01"}, daily_text(1, false), daily_text(2, true));
    expect_winner({"wordmonger.daily", "1970-01-01"}, daily_text(2, true), daily_text(1, true));
    expect_winner({"chess.puzzles", puzzle_name}, puzzle_text(1), puzzle_text(2));
    expect_winner({"chess.puzzles", puzzle_name}, "damaged", puzzle_text(1));
    expect_winner({"chess.help", "1"}, chess::encode_help({}),
                  chess::encode_help({chess::Level::Easy, true}));
}

TEST(Import, UnitesScoreTablesAndKnowsARenamedRun) {
    const auto table = wordmonger::ScoreTable::decode(
        merged({"wordmonger.scores", "classic"}, scores_text({30, 10}, "Al"), scores_text({20, 30})));
    const auto has_points = [](int points) { return Field(&wordmonger::ScoreEntry::points, points); };
    EXPECT_THAT(table->entries(), ElementsAre(has_points(30), has_points(20), has_points(10)));
    EXPECT_EQ(table->latest(), 2U);
}

TEST(Import, DoesNotDoubleAWordsCount) {
    using wordmonger::encode_book_entry;
    EXPECT_EQ(merged({"wordmonger.words", "cat"}, encode_book_entry({"cat", 3, 20}),
                     encode_book_entry({"cat", 5, 10})),
              encode_book_entry({"cat", 5, 20}));
}

TEST(Import, LeavesOptionsAloneAndEnginePathsWithTheirComputer) {
    Store store(Entries{{{"settings", "language"}, "fr"}});
    import(store, {{{"settings", "language"}, "es"}, {{"chess.engines.theirs", "Fruit"}, "/bin/fruit"}});
    prepare(store, collections());
    EXPECT_EQ(store.entries(), (Entries{{{"settings", "language"}, "fr"},
                                        {{"superseded", "settings/language/1"}, "es"},
                                        {{"chess.engines.theirs", "Fruit"}, "/bin/fruit"}}));
}

TEST(Prepare, ReadsBackWhatCanNowBeReadButNeverOverAValue) {
    const std::string place = fmt::format("chess.puzzles/{}/", puzzle_name);
    Store store(Entries{{{"set-aside", place + "1"}, "damaged"},
                        {{"set-aside", place + "2"}, puzzle_text(1)},
                        {{"set-aside", place + "3"}, puzzle_text(2)}});
    prepare(store, collections());
    EXPECT_EQ(store.get({"chess.puzzles", puzzle_name}), puzzle_text(1));
    EXPECT_THAT(store.list("set-aside"),
                ElementsAre(Pair(place + "1", "damaged"), Pair(place + "3", puzzle_text(2))));
}

TEST(Prepare, MergesWhatAnEarlierReleaseWroteBesideAValue) {
    const Key key{"wordmonger.scores", "classic"};
    Store store(Entries{{key, scores_text({10})}, {storage::stand_in_key(key), scores_text({20})}});
    prepare(store, collections());
    EXPECT_EQ(store.entries(), (Entries{{key, scores_text({20, 10})}}));
}

TEST(Prepare, NoWriterDisturbsANewerValueOfAnySize) {
    const Entries newer{{{"chess.autosaves", "single"}, newer_match + std::string(2 << 20, ' ')},
                        {{"chess.slots", "a"}, newer_match},
                        {{"chess.held", "1"}, newer_match}};
    Store store(newer);
    prepare(store, collections());
    store.commit(autosave_changes(match_of(1)));
    EXPECT_EQ(load_autosave(store, chess::Mode::SinglePlayer).value(), match_of(1));
    finish(store, 1, 1);
    EXPECT_FALSE(chess::delete_slot(store, "a"));
    chess::release_match(store, 1);
    EXPECT_TRUE(chess::held_matches(store).empty());
    EXPECT_TRUE(std::ranges::includes(store.entries(), newer));
}

}  // namespace
}  // namespace parlor::data
