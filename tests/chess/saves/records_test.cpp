#include <gmock/gmock.h>

#include "chess/positions.hpp"
#include "chess/saves/autosave.hpp"
#include "chess/saves/career.hpp"
#include "chess/saves/result_json.hpp"
#include "chess/saves/save_slots.hpp"

namespace parlor::chess::test {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::IsEmpty;

constexpr Timestamp noon{std::chrono::seconds(1'700'000'000)};

constexpr std::string_view result_version_1 =
    R"({"assisted":true,"ended_at":1700000000,"format":"parlor-chess-result","id":7,"on_time":false,)"
    R"("opponent":{"level":"hard"},)"
    R"("match":"","moves":31,"number":4,"player":"black","verdict":"win","version":1})";
constexpr std::string_view help_version_1 =
    R"({"assisted":false,"format":"parlor-chess-help","weakest":{"level":"easy"},"version":1})";

/// White mates with Qxf7.
Match about_to_mate(std::uint64_t id = 7) {
    return Match({.id = id,
                  .terms = {.opponent = Level::Hard},
                  .game = played("e4 e5 Bc4 Nc6 Qh5 Nf6"),
                  .weakest = Level::Hard});
}

void keep(storage::Store& store, const Match& match, Timestamp time = noon) {
    store.commit(progress_changes(store, match, time));
}

Match mated(Match match) {
    match.play(move_in(match.position(), "Qxf7"));
    return match;
}

Match resigned(Match match) {
    match.resign();
    return match;
}

TEST(Results, ReplaceTheAutosave) {
    storage::Store store;
    keep(store, about_to_mate());
    keep(store, mated(about_to_mate()));
    EXPECT_FALSE(store.get(autosave_key(Mode::SinglePlayer)));
    EXPECT_THAT(load_results(store).readable,
                ElementsAre(MatchResult{7, 1, noon, Level::Hard, Color::White, Verdict::Win, 4, false, false,
                                        rating(Level::Hard)}));
    EXPECT_EQ(load_finished_match(store, 7).value(), mated(about_to_mate()));
}

TEST(Results, TheFirstEndingOfAMatchStands) {
    storage::Store store;
    keep(store, resigned(about_to_mate()));
    keep(store, about_to_mate());
    keep(store, mated(about_to_mate()));
    EXPECT_THAT(load_results(store).readable, ElementsAre(Field(&MatchResult::verdict, Verdict::Loss)));
    EXPECT_FALSE(store.get(autosave_key(Mode::SinglePlayer)));
}

TEST(Results, TwoPlayersAndOtherStartsDoNotCount) {
    storage::Store store;
    keep(store, resigned(Match({.id = 1, .terms = {.mode = Mode::TwoPlayer}})));
    keep(store, resigned(Match({.id = 2, .game = Game(played("e4").position())})));
    EXPECT_THAT(load_results(store).readable, IsEmpty());
}

TEST(Results, KeepTheirOrderWhenTheClockGoesBack) {
    storage::Store store;
    keep(store, resigned(about_to_mate(9)));
    keep(store, mated(about_to_mate(1)), noon - std::chrono::hours(1));
    EXPECT_THAT(load_results(store).readable,
                ElementsAre(Field(&MatchResult::id, 9), Field(&MatchResult::id, 1)));
}

TEST(Results, HelpTakenAfterASaveCountsWhenTheMatchIsFinishedFromThatSave) {
    storage::Store store;
    save_slot(store, "before", about_to_mate(), noon);
    Match later = about_to_mate();
    later.set_opponent(Level::Easy);
    later.play(move_in(later.position(), "a3"));
    later.play(move_in(later.position(), "a6"));
    later.undo(2);
    keep(store, later);
    keep(store, about_to_mate(8));

    keep(store, mated(load_slots(store).at(0).save->match));
    const MatchResult result = load_results(store).readable.at(0);
    EXPECT_TRUE(result.assisted);
    EXPECT_EQ(result.opponent, Opponent(Level::Easy));
    EXPECT_THAT(store.list("chess.help"), IsEmpty());
}

TEST(Results, ReadVersionOne) {
    storage::Store store;
    store.put({"chess.results", "7"}, std::string(result_version_1));
    store.put({"chess.help", "8"}, std::string(help_version_1));
    EXPECT_THAT(load_results(store).readable, ElementsAre(MatchResult{7, 4, noon, Level::Hard, Color::Black,
                                                                      Verdict::Win, 31, true, false, 1850}));
    const Match match = with_all_help(store, about_to_mate(8));
    EXPECT_EQ(match.weakest_opponent(), Opponent(Level::Easy));
    EXPECT_FALSE(match.state().assisted);
}

TEST(Results, OneThatCannotBeReadIsReportedAndNotOverwritten) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"hard", "hint"}, {"win", "rout"}, {"31", "-3"}, {"1700000000", "1e99"}, {":1}", ":99}"}, {"}", ""}};
    for (const auto& [sound, damaged] : faults) {
        std::string text(result_version_1);
        storage::Store store;
        store.put({"chess.results", "7"}, text.replace(text.find(sound), sound.size(), damaged));
        keep(store, mated(about_to_mate()));
        EXPECT_EQ(load_results(store).unreadable, 1) << damaged;
        EXPECT_EQ(store.get({"chess.results", "7"}), text);
    }
}

TEST(Results, KeepTheRatingThatTheOpponentHadThen) {
    const MatchResult result{.id = 7, .opponent = Level::Hard, .opponent_rating = 1234};
    storage::Store store;
    store.put({"chess.results", "7"}, encode_result(result, mated(about_to_mate())));
    EXPECT_THAT(load_results(store).readable, ElementsAre(result));
}

TEST(Results, ANewOneComesAfterTheLatestWhateverItsNumber) {
    storage::Store store;
    store.put({"chess.results", "7"}, std::string(result_version_1));
    keep(store, mated(about_to_mate(1)));
    EXPECT_EQ(load_results(store).readable.back().id, 1U);
}

TEST(Results, SkimmingAgreesWithDecodingWhereverItGivesAnAnswer) {
    std::vector<std::string> texts{std::string(result_version_1)};
    for (const Opponent& opponent :
         {Opponent(Level::Easy), Opponent(Matched{900}), Opponent(OutsideEngine{"Fruit"})}) {
        texts.push_back(encode_result(
            {.id = 12, .opponent = opponent, .opponent_rating = rating_of(opponent)}, about_to_mate()));
    }
    for (const std::string& sound : texts) {
        EXPECT_EQ(skim_result(sound), decode_result(sound).value());
        // The skimmer does not look inside the match.
        const std::size_t match_start = sound.find(R"("match":")") + 9;
        const std::size_t match_end = sound.find(R"(","moves":)");
        for (std::size_t place = 0; place < sound.size(); ++place) {
            for (const char* bytes : {"", " ", "0", "9", "-", "\"", "\\", ",", "}", "x", "999999999999"}) {
                const std::string text = std::string(sound).replace(place, 1, bytes);
                if (const auto skimmed = skim_result(text);
                    skimmed && (place < match_start || place >= match_end)) {
                    EXPECT_EQ(decode_result(text), *skimmed) << text;
                }
            }
        }
    }
}

TEST(Slots, ComeNewestFirstWithTheUnreadableLast) {
    storage::Store store;
    store.put(slot_key("a"), "{");
    save_slot(store, "b", about_to_mate(1), noon);
    save_slot(store, "c", about_to_mate(2), noon + std::chrono::seconds(1));
    const auto found = load_slots(store);
    ASSERT_THAT(found,
                ElementsAre(Field(&Slot::name, "c"), Field(&Slot::name, "b"), Field(&Slot::name, "a")));
    EXPECT_EQ(found[1].save->match, about_to_mate(1));
    EXPECT_EQ(found[1].save->time, noon);
    EXPECT_FALSE(found[2].save);
}

TEST(Slots, OnlyAnUnreadableOneIsSetAsideWhenOverwrittenOrDeleted) {
    storage::Store store;
    store.put(slot_key("a"), "first");
    store.put(slot_key("b"), "second");
    save_slot(store, "a", about_to_mate(), noon);
    delete_slot(store, "a");
    delete_slot(store, "b");
    EXPECT_TRUE(load_slots(store).empty());
    EXPECT_THAT(store.list("set-aside"),
                ElementsAre(std::pair("chess.slots/a/1", "first"), std::pair("chess.slots/b/1", "second")));
}

TEST(Career, CountsByLevelAndColourAndADrawEndsAStreak) {
    const std::vector<MatchResult> results{{.moves = 30},
                                           {.opponent = Level::Hard, .moves = 20, .assisted = true},
                                           {.player = Color::Black, .moves = 20},
                                           {.opponent = Level::Hard, .verdict = Verdict::Draw},
                                           {.opponent = Level::Hard, .verdict = Verdict::Loss, .moves = 2},
                                           {.moves = 25}};
    const Standing overall = standing_of(results);
    EXPECT_EQ(overall.total, (Tally{4, 1, 1, 1}));
    EXPECT_EQ(overall.by_color[index(Color::Black)], (Tally{.wins = 1}));
    EXPECT_EQ(std::pair(overall.streak, overall.best_streak), std::pair(1, 3));
    EXPECT_EQ(overall.fastest_win, results[2]);
    EXPECT_EQ(standing_of(results, Level::Easy).streak, 3);
    EXPECT_EQ(standing_of(results, Level::Hard).total, (Tally{1, 1, 1, 1}));
}

TEST(Career, ALevelsMedalRisesWithAnUnassistedWinAndThenWithBothColours) {
    constexpr Resident level = residents.front();
    std::vector<MatchResult> results;
    const auto medal_after = [&](const MatchResult& result) {
        results.push_back(result);
        return trophies_of(results).front().medal;
    };
    EXPECT_EQ(medal_after({.opponent = level, .verdict = Verdict::Draw}), Medal::None);
    EXPECT_EQ(medal_after({.opponent = level, .player = Color::Black, .assisted = true}), Medal::Bronze);
    EXPECT_EQ(medal_after({.opponent = level}), Medal::Silver);
    EXPECT_EQ(medal_after({.opponent = level, .player = Color::Black}), Medal::Gold);
    EXPECT_EQ(trophies_of(results)[1].medal, Medal::None);
}

TEST(Career, AQuickMateMustBeAnUnassistedMateAndNamesItsNextGoal) {
    const std::vector<MatchResult> results{
        {.moves = 4, .assisted = true}, {.moves = 5, .on_time = true}, {.moves = 25}};
    const auto trophies = trophies_of(results);
    const Trophy quick = *std::ranges::find(trophies, Feat::QuickMate, &Trophy::feat);
    EXPECT_EQ(quick.medal, Medal::Silver);
    EXPECT_EQ(quick.goal, 15);
}

}  // namespace
}  // namespace parlor::chess::test
